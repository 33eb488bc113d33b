- slug: bryony-slake
  name: Bryony Slake
  type: toad
  icon: swordwoman
  folder: Ready characters
  description: |
    Bell-ringer of a town that is now a lake. She has the shoulders for the sword and the voice for the rest, and
    always goes through a doorway first.

    _Our addition to the game._
  system:
    reason: I rang the all-clear an hour too soon.
    skills:
      hurt: { value: 3 }
      heal: { value: 1 }
      recover: { value: 2 }
      conceal: { value: 1 }
      flee: { value: 2 }
      seek: { value: 1 }
      frighten: { value: 3 }
      persuade: { value: 1 }
      reassure: { value: 2 }
  items:
    - { from: toads-gear.doppelhander, system: { equipped: true } }
    - { from: toads-gear.fused-platemail, system: { equipped: true } }
    - { from: toads-gear.pitons, system: { equipped: true } }

- slug: osk-tolliver
  name: Osk Tolliver
  type: toad
  icon: hooded-figure
  folder: Ready characters
  description: |
    A poacher who has outlived the estate. He speaks about once an hour, and it is generally "Don't step there."

    _Our addition to the game._
  system:
    reason: The gamekeeper's children are hiding in my hut.
    skills:
      hurt: { value: 2 }
      heal: { value: 1 }
      recover: { value: 2 }
      conceal: { value: 3 }
      flee: { value: 2 }
      seek: { value: 3 }
      frighten: { value: 1 }
      persuade: { value: 1 }
      reassure: { value: 1 }
  items:
    - { from: toads-gear.musket, system: { equipped: true } }
    - { from: toads-gear.beartrap, system: { equipped: true } }
    - { from: toads-gear.trail-mix, system: { equipped: true } }

- slug: mother-ansa
  name: Mother Ansa
  type: toad
  icon: nun-face
  folder: Ready characters
  description: |
    Midwife to three valleys. She has been up all night in worse holes than this, and would like to know when you
    last ate.

    _Our addition to the game._
  system:
    reason: I delivered nine babies this year, and told each mother it would be all right.
    skills:
      hurt: { value: 2 }
      heal: { value: 3 }
      recover: { value: 2 }
      conceal: { value: 1 }
      flee: { value: 1 }
      seek: { value: 1 }
      frighten: { value: 1 }
      persuade: { value: 2 }
      reassure: { value: 3 }
  items:
    - { from: toads-gear.spear, system: { equipped: true } }
    - { from: toads-gear.heavy-furs, system: { equipped: true } }
    - { from: toads-gear.glowing-lichen, system: { equipped: true } }

- slug: pim-farrago
  name: Pim Farrago
  type: toad
  icon: miner
  folder: Ready characters
  description: |
    Has been a miner, a bishop and a long-lost son, each for about a month. The pickaxe is from the only honest one.

    _Our addition to the game._
  system:
    reason: I sold two hundred tickets to a new world. Now I need one.
    skills:
      hurt: { value: 2 }
      heal: { value: 1 }
      recover: { value: 1 }
      conceal: { value: 2 }
      flee: { value: 3 }
      seek: { value: 2 }
      frighten: { value: 1 }
      persuade: { value: 3 }
      reassure: { value: 1 }
  items:
    - { from: toads-gear.pickaxe, system: { equipped: true } }
    - { from: toads-gear.strap-and-padding, system: { equipped: true } }
    - { from: toads-gear.chalk, system: { equipped: true } }
