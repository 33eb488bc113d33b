- slug: lamp-bearer
  name: Lamp Bearer
  type: monster
  icon: old-lantern
  folder: Followers
  description: |
    A farmhand in a borrowed helmet, holding the light very carefully.
  notes: |
    **Wants** a place for two through the first portal that opens.

    **Worth knowing:** counts every step on the way in, and can walk back out in the dark.

    _Our addition to the game._
  system:
    kind: normal
    hd: 1
    morale: 6
    threshold: 0
    skills:
      seek: { competent: true }
      flee: { competent: true }
  items:
    - { from: toads-gear.spear, system: { equipped: true } }
    - toads-gear.glowing-lichen

- slug: pit-goat
  name: Pit Goat
  type: monster
  icon: goat
  folder: Followers
  description: |
    Shaggy, yellow-eyed and hung with other people's luggage.
  notes: |
    **Wants** to eat the rope.

    **Worth knowing:** it lies down in bad air a good minute before anyone else does.

    _Our addition to the game._
  system:
    kind: normal
    hd: 2
    morale: 8
    threshold: 0
    skills:
      hurt: { competent: true }
      recover: { competent: true }
  items:
    - slug: horns
      name: Horns
      type: gear
      icon: ram
      description: It takes a run-up, if there is room.
      system: { category: weapon, equipped: true }
