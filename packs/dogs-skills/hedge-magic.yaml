- slug: bless
  name: Bless
  type: skill
  icon: prayer
  folder: Hedge magic
  description: |
    For a little while, something is on their side.

    _Our ruling:_ The die is rolled afresh each time. On a test it raises the score to roll under. A second blessing
    restarts the count.
  system:
    summary: "Someone you can see adds {amount} to hit, to damage and to tests for {turns} turns."
    behaviour: timed
    targets: one
    marker: blessed
    turns: "1d6 + @level"
    amount: "1d6"
    boosts: [toHit, damage, test]
    magical: true

- slug: curse
  name: Curse
  type: skill
  icon: voodoo-doll
  folder: Hedge magic
  description: |
    Laces snap, grips slip and the sun is always in their eyes.

    _Our ruling:_ The die is rolled afresh each time. On a test it lowers the score to roll under. A second curse
    restarts the count.
  system:
    summary: "Someone you can see takes {amount} to hit, to damage and to tests for {turns} turns."
    behaviour: timed
    targets: one
    marker: cursed
    turns: "1d6 + @level"
    amount: "-1d6"
    boosts: [toHit, damage, test]
    magical: true

- slug: banish
  name: Banish
  type: skill
  icon: magic-swirl
  folder: Hedge magic
  description: |
    Wherever they came from, they are going back.

    _Our ruling:_ The referee says who is magical. They go in the order in which they were targeted.
  system:
    summary: "Send away up to {limit} magical beings whose level is at most {gate}."
    behaviour: mark
    targets: many
    limit: "1d6"
    gate: "@level - 1"
    marker: banished
    magical: true

- slug: face-hedgic
  name: Face Hedgic
  type: skill
  icon: duality-mask
  folder: Hedge magic
  description: |
    The bones shift with a sound like knuckles.
  system:
    summary: Put on a different face.
    magical: true
    targets: self

- slug: kinesis-hedgic
  name: Kinesis Hedgic
  type: skill
  icon: psychic-waves
  folder: Hedge magic
  description: |
    Keys leave their hooks and drift your way.
  system:
    summary: Shift an object by thought alone, as big as the referee allows.
    magical: true
    targets: self

- slug: astral-hedgic
  name: Astral Hedgic
  type: skill
  icon: spectre
  folder: Hedge magic
  description: |
    Leave it somewhere safe, and remember where.
  system:
    summary: Roam outside your body for a minute or so.
    behaviour: mark
    marker: astral
    lasts: about a minute
    magical: true
    targets: self

- slug: aural-hedgic
  name: Aural Hedgic
  type: skill
  icon: sound-waves
  folder: Hedge magic
  description: |
    Footsteps on the stair, a watch whistle, somebody's mother.
  system:
    summary: Conjure any sound that you like, short of a deafening one.
    magical: true
    targets: self

- slug: smell-hedgic
  name: Smell Hedgic
  type: skill
  icon: fragrance
  folder: Hedge magic
  description: |
    Smoke clears a hall, and fresh bread fills one.
  system:
    summary: Fill the room with a harmless odour of your choosing.
    magical: true
    targets: self

- slug: vibe-hedgic
  name: Vibe Hedgic
  type: skill
  icon: lotus-flower
  folder: Hedge magic
  description: |
    Grief, glee or a great wish to go home.
  system:
    summary: "A mood of your choosing, never a fatal one, takes everyone in the room whose level is at most {gate}."
    behaviour: mark
    targets: many
    gate: "@level"
    marker: swayed
    magical: true

- slug: elemental-hedgic
  name: Elemental Hedgic
  type: skill
  icon: fire-axe
  folder: Hedge magic
  description: |
    Flame, frost or stranger stuff runs along it. The referee says what that is good for.
  system:
    summary: Charge your weapon with an element for a minute or so.
    behaviour: mark
    marker: imbued
    lasts: about a minute
    magical: true
    targets: self

- slug: plant-hedgic
  name: Plant Hedgic
  type: skill
  icon: sprout
  folder: Hedge magic
  description: |
    There is a seed under every paving stone.
  system:
    summary: Make a plant shoot up, as large as the referee allows.
    magical: true
    targets: self

- slug: shadow
  name: Shadow
  type: skill
  icon: shadow-follower
  folder: Hedge magic
  description: |
    The corners spread until they meet.
  system:
    summary: Drown the room in gloom.
    magical: true
    targets: self

- slug: light
  name: Light
  type: skill
  icon: sunbeams
  folder: Hedge magic
  description: |
    It comes from nowhere and leaves nothing in shade.
  system:
    light: { bright: 30, dim: 60 }
    summary: Make the room as bright as day.
    magical: true
    targets: self

- slug: hush
  name: Hush
  type: skill
  icon: silenced
  folder: Hedge magic
  description: |
    Bells swing, mouths move, and nothing comes of it.
  system:
    summary: Make the room utterly silent.
    magical: true
    targets: self

- slug: dead-whisperer
  name: Dead Whisperer
  type: skill
  icon: haunting
  folder: Hedge magic
  description: |
    The dead have time to talk, and grievances.
  system:
    summary: Converse with the ghost of a body that lies nearby.
    magical: true
    targets: self

- slug: plant-whisperer
  name: Plant Whisperer
  type: skill
  icon: vine-flower
  folder: Hedge magic
  description: |
    Ivy hears everything, though it is vague about dates.
  system:
    summary: Converse with a plant that grows nearby.
    magical: true
    targets: self

- slug: beast-whisperer
  name: Beast Whisperer
  type: skill
  icon: wolf-howl
  folder: Hedge magic
  description: |
    Rats know the way in. They will want paying.
  system:
    summary: Converse with an animal that is nearby.
    magical: true
    targets: self

- slug: shape-wood
  name: Shape Wood
  type: skill
  icon: wood-beam
  folder: Hedge magic
  description: |
    Planks remember being branches.
  system:
    summary: Bend timber into a new form, as the referee allows.
    magical: true
    targets: self

- slug: shape-stone
  name: Shape Stone
  type: skill
  icon: stone-crafting
  folder: Hedge magic
  description: |
    Masonry gives under your thumbs like clay.
  system:
    summary: Mould rock into a new form, as the referee allows.
    magical: true
    targets: self

- slug: shape-metal
  name: Shape Metal
  type: skill
  icon: anvil-impact
  folder: Hedge magic
  description: |
    Bars, blades and hinges can all be talked round.
  system:
    summary: Twist iron, brass or gold into a new form, as the referee allows.
    magical: true
    targets: self

- slug: summon-wind
  name: Summon Wind
  type: skill
  icon: whirlwind
  folder: Hedge magic
  description: |
    It arrives smelling of a district that you have never seen.
  system:
    summary: Call up a breeze or a gale, as the referee allows.
    magical: true
    targets: self

- slug: summon-door
  name: Summon Door
  type: skill
  icon: secret-door
  folder: Hedge magic
  description: |
    It looks as though it has always been there.
  system:
    summary: Make a door where there was none, as the referee allows.
    magical: true
    targets: self

- slug: vision
  name: Vision
  type: skill
  icon: eyeball
  folder: Hedge magic
  description: |
    A pigeon on the sill will do.
  system:
    summary: Look through another creature's eyes, then return to your own.
    targets: one
    magical: true
