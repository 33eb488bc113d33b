- slug: cinder-moths
  name: Cinder Moths
  type: monster
  icon: butterfly
  folder: Monsters/Weak
  description: |
    A cloud of grey wings, each edged with a thin red line like burning paper.
  notes: |
    **Wants** light, which it eats. A lamp lasts one round; a jar of lichen, three.

    **Worth knowing:** an hour before a comet falls they all fly away from the spot. A jarful is the best warning
    there is.

    _Our addition to the game._
  system:
    kind: weak
    hd: 1
    morale: 4
    threshold: 0
    skills:
      seek: { competent: true }
      flee: { competent: true }
  items:
    - slug: smoulder
      name: Smoulder
      type: gear
      icon: fire
      description: They settle on everything near the light.
      system: { category: weapon, equipped: true, tags: [spread] }

- slug: tithe-rat
  name: Tithe Rat
  type: monster
  icon: rat
  folder: Monsters/Weak
  description: |
    It walks upright when it thinks that nobody is looking, and carries a tiny sack.
  notes: |
    **Wants** one thing in ten from every pack. The rats are provisioning an exodus of their own.

    **Worth knowing:** pay without being asked and it leaves a receipt, which is a gnawed map of the next two rooms.

    _Our addition to the game._
  system:
    kind: weak
    hd: 1
    morale: 5
    threshold: 0
    skills:
      conceal: { competent: true }
      flee: { competent: true }
  items:
    - slug: nip
      name: Nip
      type: gear
      icon: front-teeth
      description: More of a reminder than a bite.
      system: { category: weapon, equipped: true }

- slug: gully-leech
  name: Gully Leech
  type: monster
  icon: leeching-worm
  folder: Monsters/Weak
  description: |
    As long as an arm, and the exact colour of the water.
  notes: |
    **Wants** warm ankles. Its wounds are persistent. Salt makes it let go at once.

    **Worth knowing:** a starved one prefers bad blood. Laid on another creature's poison, it stops that wound from
    changing for a day.

    _Our addition to the game._
  system:
    kind: weak
    hd: 1
    morale: 8
    threshold: 0
    skills:
      hurt: { competent: true }
      conceal: { competent: true }
  items:
    - slug: septic-kiss
      name: Septic Kiss
      type: gear
      icon: worm-mouth
      description: You feel nothing until tomorrow.
      system: { category: weapon, equipped: true, persistent: true }

- slug: walking-fungus
  name: Walking Fungus
  type: monster
  icon: mushroom-gills
  folder: Monsters
  description: |
    A toadstool the height of a door, with a cap like boiled leather. It shuffles after you at the pace of a
    funeral.
  notes: |
    **Wants** to be carried to a new world, and knows only one way to board a passenger.

    **Weak spot:** the gills. Anyone who gets underneath bypasses its threshold.

    **Worth knowing:** offer to take a cutting through the door, and it will follow like a dog and stand in front of
    things.

    _The game names this creature and its threshold. The rest is our addition._
  system:
    kind: normal
    hd: 2
    morale: 7
    threshold: 7
    skills:
      recover: { competent: true }
  items:
    - slug: spore-cough
      name: Spore Cough
      type: gear
      icon: mushroom-cloud
      description: What you breathe in takes root.
      system: { category: weapon, equipped: true, persistent: true }

- slug: crater-hound
  name: Crater Hound
  type: monster
  icon: hound
  folder: Monsters
  description: |
    A farm dog that was too near an impact. Its coat has fused to black glass, and it still wears the collar.
  notes: |
    **Wants** its people back, and bites everyone who turns out not to be them.

    **Worth knowing:** the name on the collar can be read from biting distance. Say it, and a casual Reassure ends
    the fight.

    _Our addition to the game._
  system:
    kind: normal
    hd: 2
    morale: 8
    threshold: 0
    skills:
      hurt: { competent: true }
      seek: { competent: true }
  items:
    - slug: glass-teeth
      name: Glass Teeth
      type: gear
      icon: fangs
      description: They chime as it runs.
      system: { category: weapon, equipped: true }

- slug: stilt-ferryman
  name: Stilt Ferryman
  type: monster
  icon: heron
  folder: Monsters
  description: |
    A heron four yards tall in a drowned man's oilskin. It has learnt speech from last words.
  notes: |
    **Wants** a true secret from each passenger. It carries them over any water, and drops liars in the middle.

    **Worth knowing:** it sells on what it hears. A toad's reason buys a dungeon's worst surprise.

    _Our addition to the game._
  system:
    kind: normal
    hd: 3
    morale: 6
    threshold: 0
    skills:
      persuade: { competent: true }
      seek: { competent: true }
  items:
    - slug: long-beak
      name: Long Beak
      type: gear
      icon: bird-mask
      description: It arrives from the far side of the pool.
      system: { category: weapon, equipped: true, tags: [ranged] }

- slug: doomsayer
  name: Doomsayer
  type: monster
  icon: cowled
  folder: Monsters
  description: |
    Barefoot, ash-faced and radiantly happy. You used to buy eggs from her.
  notes: |
    **Wants** everyone to stay for the end, together. She breaks portal devices out of kindness.

    **Worth knowing:** doubt is catching. Persuade one in front of the others, and all of them check morale.

    _Our addition to the game._
  system:
    kind: normal
    hd: 2
    morale: 9
    threshold: 0
    skills:
      frighten: { competent: true }
      persuade: { competent: true }
  items:
    - { from: toads-gear.scythe, system: { equipped: true } }

- slug: last-shift-miner
  name: Last-Shift Miner
  type: monster
  icon: mining-helmet
  folder: Monsters
  description: |
    Pickled in salt and still swinging. Nobody came down to say that he could stop.
  notes: |
    **Wants** to make quota. He attacks only idlers, and those who get between him and the rock.

    **Weak spot:** the knees, where the crust has cracked.

    **Worth knowing:** he digs wherever a foreman points. A shift whistle lays him to rest.

    _Our addition to the game._
  system:
    kind: normal
    hd: 2
    morale: 12
    threshold: 3
    skills:
      seek: { competent: true }
  items:
    - { from: toads-gear.pickaxe, system: { equipped: true } }

- slug: trapdoor-widow
  name: Trapdoor Widow
  type: monster
  icon: masked-spider
  folder: Monsters
  description: |
    A spider as broad as a cart, who weaves very good likenesses of portals. The view is always of summer.
  notes: |
    **Wants** hopeful people to run at her door. She attacks with Conceal, and her venom is persistent.

    **Worth knowing:** no wind blows through a woven door. She copies from life, so she knows where a real one is.

    _Our addition to the game._
  system:
    kind: normal
    hd: 3
    morale: 6
    threshold: 0
    skills:
      conceal: { competent: true }
  items:
    - slug: false-floor
      name: False Floor
      type: gear
      icon: trap-mask
      description: A silk lid, a short drop and two fangs.
      system: { category: weapon, equipped: true, tags: [devious], persistent: true }

- slug: deserter
  name: Deserter
  type: monster
  icon: brodie-helmet
  folder: Monsters
  description: |
    His regiment was ordered to shoot down a comet. He has kept the coat, inside out.
  notes: |
    **Wants** to hold a door and charge for it, if only somebody else would go down and open one.

    **Weak spot:** the back, where he sold the plate.

    **Worth knowing:** he is starving for orders. Whoever accepts his surrender has a sentry for life.

    _Our addition to the game._
  system:
    kind: normal
    hd: 2
    morale: 5
    threshold: 3
    skills:
      hurt: { competent: true }
      flee: { competent: true }
  items:
    - { from: toads-gear.musket, system: { equipped: true } }

- slug: doorwarden
  name: Doorwarden
  type: monster
  icon: rock-golem
  folder: Monsters/Bosses
  description: |
    A pillar with four arms and a porter's patient face. It was set here by the last people to flee a world, who
    fled to this one.
  notes: |
    **Wants** to keep out whatever chased its makers. It asks "Who is behind you?" and attacks if the answer is a
    lie or an army.

    **Weak spot:** a keyhole between the shoulders, reached while it faces someone else.

    **Worth knowing:** it has not seen the sky. Shown proof of the comets, it yields to a casual Persuade.

    _Our addition to the game._
  system:
    kind: boss
    hd: 3
    morale: 12
    threshold: 6
    skills:
      hurt: { competent: true }
      reassure: { competent: true }
  items:
    - slug: turnstile-arms
      name: Turnstile Arms
      type: gear
      icon: spinning-blades
      description: Four stone bars, at the height of the ribs.
      system: { category: weapon, equipped: true, tags: [spread] }

- slug: comet-calf
  name: Comet Calf
  type: monster
  icon: evil-comet
  folder: Monsters/Bosses
  description: |
    It hatched from the crater: six legs, a hide of smoking ice, the size of a barn. It cries all night at the sky.
  notes: |
    **Wants** its mother. She is coming, and will arrive at the end of February.

    **Weak spot:** the soft place on its crown, where the ice has not closed.

    **Worth knowing:** the small comets fall wherever it cries. It follows anyone who sings, away from a town or
    towards one.

    _Our addition to the game._
  system:
    kind: boss
    hd: 4
    morale: 9
    threshold: 3
    skills:
      frighten: { competent: true }
  items:
    - slug: white-hot-nuzzle
      name: White-Hot Nuzzle
      type: gear
      icon: burning-meteor
      description: It means no harm at all.
      system: { category: weapon, equipped: true, tags: [harmful] }
