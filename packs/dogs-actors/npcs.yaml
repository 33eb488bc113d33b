- slug: gutter-runner
  name: Gutter Runner
  type: npc
  icon: running-ninja
  folder: People of Infinigrad
  description: |
    Nine years old, with somebody else's message in each sock.
  notes: |
    **Wants** to be a dog one day, and will tag along to learn how.

    **Worth knowing:** reads everything that she carries. A pie buys the gist; being taken seriously buys the
    wording.

    _Our addition to the game._
  system:
    level: 0
    hp: { value: 4, max: 4 }
    ac: { value: 11 }
    tier: none
    snails: 0
    attacks: 1
    coins: 3
    attributes:
      str: { value: 6 }
      dex: { value: 15 }
      con: { value: 9 }
      wis: { value: 12 }
      cha: { value: 11 }
      int: { value: 10 }
  items:
    - { from: dogs-equipment.dagger, name: Letter Knife, system: { equipped: true } }

- slug: ink-clerk
  name: Ink Clerk
  type: npc
  icon: ink-swirl
  folder: People of Infinigrad
  description: |
    A stooped figure of wet handwriting in a pair of real cuffs. A magical being, copied out fresh each morning.
  notes: |
    **Wants** the correct form. It obeys any order in writing, if the spelling is good.

    **Worth knowing:** it is blotted at closing time, and has begun to mind. Water deals it [[/r 1d6]] damage.

    _Our addition to the game._
  system:
    level: 1
    hp: { value: 5, max: 5 }
    ac: { value: 10 }
    tier: none
    snails: 0
    attacks: 1
    coins: 0
    attributes:
      str: { value: 5 }
      dex: { value: 12 }
      con: { value: 8 }
      wis: { value: 9 }
      cha: { value: 7 }
      int: { value: 16 }
  items:
    - slug: steel-nib
      name: Steel Nib
      type: weapon
      icon: quill-ink
      description: The wound is legible.
      system: { die: 4, hands: 0, equipped: true }
    - dogs-skills.double-jointed
    - dogs-skills.know-secret

- slug: guild-bravo
  name: Guild Bravo
  type: npc
  icon: fencer
  folder: People of Infinigrad
  description: |
    Ten years of fencing lessons, and forbidden by the curse to use them on anyone who matters. Then you walked in.
  notes: |
    **Wants** an audience. He fights one at a time if anybody is watching, and yields at the first wound to his face
    or coat.

    **Worth knowing:** he dare not touch anyone in another guild's badge, however badly it is forged.

    _Our addition to the game._
  system:
    level: 1
    hp: { value: 7, max: 7 }
    ac: { value: 12 }
    tier: light
    snails: 1
    attacks: 1
    coins: 40
    attributes:
      str: { value: 11 }
      dex: { value: 14 }
      con: { value: 10 }
      wis: { value: 7 }
      cha: { value: 13 }
      int: { value: 9 }
  items:
    - { from: dogs-equipment.rapier, system: { equipped: true } }
    - dogs-skills.swift

- slug: toll-sergeant
  name: Toll Sergeant
  type: npc
  icon: pikeman
  folder: People of Infinigrad
  description: |
    She carries her own gate, and sets it down wherever trade looks good.
  notes: |
    **Wants** a coin a leg, and to reach her pension without running.

    **Worth knowing:** she honours her own receipts absolutely. Whoever holds one is under her protection as far as
    the next corner.

    _Our addition to the game._
  system:
    level: 2
    hp: { value: 12, max: 12 }
    ac: { value: 14 }
    tier: medium
    snails: 3
    attacks: 1
    coins: 60
    attributes:
      str: { value: 14 }
      dex: { value: 9 }
      con: { value: 14 }
      wis: { value: 12 }
      cha: { value: 9 }
      int: { value: 8 }
  items:
    - { from: dogs-equipment.spear, name: Toll Bar, system: { equipped: true } }
    - dogs-skills.insight-find

- slug: back-stair-surgeon
  name: Back-Stair Surgeon
  type: npc
  icon: plague-doctor-profile
  folder: People of Infinigrad
  description: |
    Seven fingers on each hand, no two from the same donor.
  notes: |
    **Wants** spare parts. He treats dogs on credit, against whatever is left when they die.

    **Worth knowing:** he holds so many such pledges that he cannot decide whether to root for you. He knows who was
    stabbed last night, and with what.

    _Our addition to the game._
  system:
    level: 2
    hp: { value: 9, max: 9 }
    ac: { value: 10 }
    tier: none
    snails: 0
    attacks: 1
    coins: 120
    attributes:
      str: { value: 9 }
      dex: { value: 15 }
      con: { value: 10 }
      wis: { value: 14 }
      cha: { value: 8 }
      int: { value: 15 }
  items:
    - { from: dogs-equipment.dagger, name: Scalpel, system: { equipped: true } }
    - dogs-skills.heal
    - dogs-skills.stabilise
    - dogs-skills.poison

- slug: rival-dog
  name: Sixpence, a Rival Dog
  type: npc
  icon: eyepatch
  folder: People of Infinigrad
  description: |
    Always on the roof opposite, always hired by the other side, always pleased to see you.
  notes: |
    **Wants** to be paid twice for one job. She shoots to wound, since dead colleagues cannot return favours.

    **Worth knowing:** she will help stage any fight that lets both packs collect.

    _Our addition to the game._
  system:
    level: 2
    hp: { value: 14, max: 14 }
    ac: { value: 12 }
    tier: light
    snails: 1
    attacks: 1
    coins: 6
    attributes:
      str: { value: 10 }
      dex: { value: 16 }
      con: { value: 12 }
      wis: { value: 11 }
      cha: { value: 13 }
      int: { value: 12 }
  items:
    - { from: dogs-equipment.crossbow, system: { equipped: true } }
    - dogs-equipment.dagger
    - dogs-skills.crack-shot
    - dogs-skills.dodge
    - dogs-skills.impossible-climb

- slug: bailiff
  name: Bailiff
  type: npc
  icon: top-hat
  folder: People of Infinigrad
  description: |
    A wide, sorrowful man who prices your boots as he says good morning.
  notes: |
    **Wants** exactly what is on the warrant, and will not touch a spoon more.

    **Worth knowing:** he never questions a warrant, or a correction made to one. He rings his bell before he raises
    his staff, so stop your ears.

    _Our addition to the game._
  system:
    level: 3
    hp: { value: 18, max: 18 }
    ac: { value: 14 }
    tier: medium
    snails: 3
    attacks: 1
    coins: 90
    attributes:
      str: { value: 15 }
      dex: { value: 8 }
      con: { value: 15 }
      wis: { value: 10 }
      cha: { value: 14 }
      int: { value: 11 }
  items:
    - { from: dogs-equipment.mace, name: Staff of Office, system: { equipped: true } }
    - { from: dogs-equipment.bailiffs-bell, system: { equipped: true } }
    - dogs-skills.unlock

- slug: rent-gargoyle
  name: Rent Gargoyle
  type: npc
  icon: gargoyle
  folder: People of Infinigrad
  description: |
    A magical being, leased by the hour. There is a coin slot between its horns.
  notes: |
    **Wants** feeding. It guards for whoever paid last, and stops dead when the money runs out.

    **Worth knowing:** ten coins in the slot change its side for [[/r 1d6]] turns. Reaching the slot takes [[/test
    DEX]].

    _Our addition to the game._
  system:
    level: 3
    hp: { value: 16, max: 16 }
    ac: { value: 15 }
    tier: heavy
    snails: 5
    attacks: 1
    coins: 25
    attributes:
      str: { value: 17 }
      dex: { value: 6 }
      con: { value: 18 }
      wis: { value: 13 }
      cha: { value: 5 }
      int: { value: 6 }
  items:
    - slug: stone-talons
      name: Stone Talons
      type: weapon
      icon: claws
      description: Worn smooth by rain and tenants.
      system: { die: 6, hands: 0, equipped: true }
    - dogs-skills.play-dead
    - dogs-skills.impossible-leap

- slug: fixer
  name: Auntie Escrow, a Fixer
  type: npc
  icon: drama-masks
  folder: People of Infinigrad
  description: |
    She keeps a tea stall that is on the corner of whichever street you are in.
  notes: |
    **Wants** ten in the hundred, and no surprises. She has never cheated a dog, nor told one the whole story.

    **Worth knowing:** she always has work from @Pack[dogs-tables.jobs]. She pours a second cup when she does not
    expect you back.

    _Our addition to the game._
  system:
    level: 4
    hp: { value: 17, max: 17 }
    ac: { value: 11 }
    tier: none
    snails: 0
    attacks: 1
    coins: 600
    attributes:
      str: { value: 7 }
      dex: { value: 11 }
      con: { value: 10 }
      wis: { value: 16 }
      cha: { value: 17 }
      int: { value: 15 }
  items:
    - { from: dogs-equipment.dagger, name: Hatpin, system: { equipped: true } }
    - dogs-skills.bland
    - dogs-skills.prediction
    - dogs-skills.disappear

- slug: canal-wyrm
  name: Canal Wyrm
  type: npc
  icon: eel
  folder: People of Infinigrad
  description: |
    An eel three barges long, fattened on whatever the alchemists pour away. It mutters in the voices of its meals.
  notes: |
    **Wants** anything that glitters or splashes. Its coins are on the inside.

    **Worth knowing:** the city's inconvenient witnesses are all in there, and will answer one question for each
    goat.

    _Our addition to the game._
  system:
    level: 4
    hp: { value: 28, max: 28 }
    ac: { value: 12 }
    tier: light
    snails: 1
    attacks: 2
    coins: 300
    attributes:
      str: { value: 18 }
      dex: { value: 13 }
      con: { value: 16 }
      wis: { value: 9 }
      cha: { value: 4 }
      int: { value: 6 }
  items:
    - slug: lock-gate-jaws
      name: Lock-Gate Jaws
      type: weapon
      icon: needle-jaws
      description: They reach the towpath on either side.
      system: { die: 8, hands: 0, range: reach, equipped: true }
    - dogs-skills.foulness

- slug: guildmistress
  name: Guildmistress
  type: npc
  icon: queen-crown
  folder: People of Infinigrad
  description: |
    Two apprentices carry her shadow, so that it does not touch the street.
  notes: |
    **Wants** one rival ruined before quarter day. She would sooner hire an intruder than kill one.

    **Worth knowing:** she has a terrible temper, and the curse forbids her to lose it. Her enemies would pay
    anything to see her throw one inkwell.

    _Our addition to the game._
  system:
    level: 6
    hp: { value: 30, max: 30 }
    ac: { value: 13 }
    tier: light
    snails: 1
    attacks: 1
    coins: 4000
    attributes:
      str: { value: 9 }
      dex: { value: 12 }
      con: { value: 11 }
      wis: { value: 15 }
      cha: { value: 17 }
      int: { value: 17 }
  items:
    - { from: dogs-equipment.rapier, name: Sword Cane, system: { equipped: true } }
    - { from: dogs-equipment.ring-of-magic-dart, system: { equipped: true } }
    - { from: dogs-equipment.mask-of-the-creditor, system: { equipped: true } }
    - dogs-skills.charm
    - dogs-skills.solid-aura

- slug: cursite-monk
  name: Cursite Monk
  type: npc
  icon: monk-face
  folder: People of Infinigrad
  description: |
    Grey robe, bare feet, no reflection in the puddles. It is already standing where the crime is about to be.
  notes: |
    **Wants** nothing. When a guild member does violence to another guild, it annihilates the offender, with no
    roll.

    **Worth knowing:** dogs are beneath the law, so it does not see them unless they strike it. A monk waiting in a
    room means that somebody there is close to snapping.

    _The game names the Cursite monks and their duty. The rest is our addition._
  system:
    level: 8
    hp: { value: 48, max: 48 }
    ac: { value: 16 }
    tier: none
    snails: 0
    attacks: 2
    coins: 0
    attributes:
      str: { value: 16 }
      dex: { value: 17 }
      con: { value: 16 }
      wis: { value: 18 }
      cha: { value: 6 }
      int: { value: 13 }
  items:
    - slug: open-palm
      name: Open Palm
      type: weapon
      icon: palm
      description: What it touches is struck from the record.
      system: { die: 10, hands: 0, equipped: true }
    - dogs-skills.lethal
    - dogs-skills.solid-aura
    - dogs-skills.hush
    - dogs-skills.summon-door
