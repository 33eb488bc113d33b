# Each is sold by the possession of the same slug, which holds its kind of price.
- slug: porter
  name: Porter
  type: npc
  icon: strong
  folder: Followers
  description: |
    A broad back under a frame of straps, with a person somewhere beneath it.
  notes: |
    **Wants** a day's pay by dusk, and not to be told what is in the crate.

    **Worth knowing:** will carry a fallen dog at a run, but charges for it as furniture.

    _Our addition to the game._
  system:
    level: 1
    hp: { value: 8, max: 8 }
    ac: { value: 10 }
    tier: none
    snails: 1
    attacks: 1
    coins: 0
    attributes:
      str: { value: 15 }
      dex: { value: 9 }
      con: { value: 14 }
      wis: { value: 10 }
      cha: { value: 8 }
      int: { value: 9 }
  items:
    - slug: carrying-pole
      name: Carrying Pole
      type: weapon
      icon: bo
      description: Swung only when the load is safely down.
      system: { die: 6, hands: 0, equipped: true }

- slug: street-guide
  name: Street Guide
  type: npc
  icon: lantern
  folder: Followers
  description: |
    Chalk on every finger, and a hat full of yesterday's maps.
  notes: |
    **Wants** to find one street that has stayed where it was.

    **Worth knowing:** is barred from three districts, and mentions it at the gate.

    _Our addition to the game._
  system:
    level: 1
    hp: { value: 5, max: 5 }
    ac: { value: 12 }
    tier: none
    snails: 0
    attacks: 1
    coins: 0
    attributes:
      str: { value: 8 }
      dex: { value: 14 }
      con: { value: 10 }
      wis: { value: 15 }
      cha: { value: 12 }
      int: { value: 12 }
  items:
    - { from: dogs-equipment.dagger, system: { equipped: true } }

- slug: key-squirrel
  name: Key Squirrel
  type: npc
  icon: squirrel
  folder: Followers
  description: |
    Soot grey, in a tiny harness with one empty hook.
  notes: |
    **Wants** anything that jingles.

    **Worth knowing:** fits wherever a fist does, and buries what it is not thanked for.

    _Our addition to the game._
  system:
    level: 0
    hp: { value: 2, max: 2 }
    ac: { value: 15 }
    tier: none
    snails: 0
    attacks: 1
    coins: 0
    attributes:
      str: { value: 3 }
      dex: { value: 18 }
      con: { value: 8 }
      wis: { value: 11 }
      cha: { value: 12 }
      int: { value: 5 }
  items:
    - slug: chisel-teeth
      name: Chisel Teeth
      type: weapon
      icon: front-teeth
      description: Meant for string and sealing wax.
      system: { die: 4, hands: 0, equipped: true }

- slug: message-crow
  name: Message Crow
  type: npc
  icon: raven
  folder: Followers
  description: |
    It looks you over, and is plainly composing something.
  notes: |
    **Wants** the last word.

    **Worth knowing:** never alters a message, but chooses when and where to say it.

    _Our addition to the game._
  system:
    level: 0
    hp: { value: 2, max: 2 }
    ac: { value: 14 }
    tier: none
    snails: 0
    attacks: 1
    coins: 0
    attributes:
      str: { value: 3 }
      dex: { value: 16 }
      con: { value: 8 }
      wis: { value: 14 }
      cha: { value: 7 }
      int: { value: 8 }
  items:
    - slug: beak
      name: Beak
      type: weapon
      icon: bird-claw
      description: It goes for the hand that holds the pen.
      system: { die: 4, hands: 0, equipped: true }

- slug: stair-mule
  name: Stair Mule
  type: npc
  icon: donkey
  folder: Followers
  description: |
    Its forelegs are shorter than its hind ones, so it goes downstairs backwards.
  notes: |
    **Wants** to be going up.

    **Worth knowing:** carries two dogs or their takings, and will not set foot on a rotten step.

    _Our addition to the game._
  system:
    level: 1
    hp: { value: 12, max: 12 }
    ac: { value: 11 }
    tier: none
    snails: 2
    attacks: 1
    coins: 0
    attributes:
      str: { value: 16 }
      dex: { value: 12 }
      con: { value: 16 }
      wis: { value: 13 }
      cha: { value: 6 }
      int: { value: 4 }
  items:
    - slug: hind-hooves
      name: Hind Hooves
      type: weapon
      icon: hoof
      description: Best avoided on the step below.
      system: { die: 6, hands: 0, equipped: true }

- slug: dray-snail
  name: Dray Snail
  type: npc
  icon: snail
  folder: Followers
  description: |
    A shell the size of a toll booth, with a cargo net and a driver's seat.
  notes: |
    **Wants** lettuce, by the barrow.

    **Worth knowing:** one dog can shelter in the shell beside it. It will not cross salt.

    _Our addition to the game._
  system:
    level: 2
    hp: { value: 20, max: 20 }
    ac: { value: 16 }
    tier: heavy
    snails: 6
    attacks: 1
    coins: 0
    attributes:
      str: { value: 18 }
      dex: { value: 3 }
      con: { value: 18 }
      wis: { value: 9 }
      cha: { value: 5 }
      int: { value: 3 }
  items:
    - slug: rasp
      name: Rasp
      type: weapon
      icon: tongue
      description: A tongue that takes the face off a statue, given time.
      system: { die: 6, hands: 0, equipped: true }
