- slug: marga-portcullis
  name: Marga Portcullis
  type: dog
  icon: visored-helm
  folder: Ready characters
  description: |
    Was a door for the Locksmiths for eleven years, until they replaced her with a door. Slow to start, and slower
    to stop.

    _Our addition to the game._
  system:
    level: 1
    hp: { value: 15, max: 15 }
    coins: 70
    attributes:
      str: { value: 17 }
      dex: { value: 9 }
      con: { value: 14 }
      wis: { value: 11 }
      cha: { value: 8 }
      int: { value: 10 }
  items:
    - { from: dogs-equipment.mace, system: { equipped: true } }
    - { from: dogs-equipment.medium-armour, system: { equipped: true } }
    - { from: dogs-equipment.shield, system: { equipped: true } }
    - dogs-skills.crack-swing
    - dogs-skills.second-wind
    - dogs-skills.sunder

- slug: tick-sallow
  name: Tick Sallow
  type: dog
  icon: hooded-assassin
  folder: Ready characters
  description: |
    Born in a lost-property office and never claimed. Regards everything else in the city as being in the same
    position.

    _Our addition to the game._
  system:
    level: 1
    hp: { value: 11, max: 11 }
    coins: 110
    attributes:
      str: { value: 8 }
      dex: { value: 17 }
      con: { value: 10 }
      wis: { value: 12 }
      cha: { value: 11 }
      int: { value: 13 }
  items:
    - { from: dogs-equipment.dagger, system: { equipped: true } }
    - { from: dogs-equipment.light-armour, system: { equipped: true } }
    - dogs-skills.creep
    - dogs-skills.unlock
    - dogs-skills.dodge

- slug: brother-dregs
  name: Brother Dregs
  type: dog
  icon: beard
  folder: Ready characters
  description: |
    Last priest of a god that was repossessed. The miracles still work, and he lives in fear of the bill.

    _Our addition to the game._
  system:
    level: 1
    hp: { value: 13, max: 13 }
    coins: 40
    attributes:
      str: { value: 12 }
      dex: { value: 10 }
      con: { value: 13 }
      wis: { value: 17 }
      cha: { value: 13 }
      int: { value: 9 }
  items:
    - { from: dogs-equipment.spear, system: { equipped: true } }
    - { from: dogs-equipment.light-armour, system: { equipped: true } }
    - { from: dogs-equipment.shield, system: { equipped: true } }
    - dogs-skills.heal
    - dogs-skills.bless
    - dogs-skills.dead-whisperer

- slug: vesna-quince
  name: Vesna Quince
  type: dog
  icon: witch-face
  folder: Ready characters
  description: |
    Has been expelled from six guilds under five faces. Keeps the good one for weekends.

    _Our addition to the game._
  system:
    level: 1
    hp: { value: 12, max: 12 }
    coins: 150
    attributes:
      str: { value: 11 }
      dex: { value: 13 }
      con: { value: 9 }
      wis: { value: 10 }
      cha: { value: 16 }
      int: { value: 15 }
  items:
    - { from: dogs-equipment.crossbow, system: { equipped: true } }
    - { from: dogs-equipment.light-armour, system: { equipped: true } }
    - dogs-skills.charm
    - dogs-skills.face-hedgic
    - dogs-skills.luck
