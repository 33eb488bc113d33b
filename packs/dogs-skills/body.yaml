- slug: second-wind
  name: Second Wind
  type: skill
  icon: lungs
  folder: Body
  description: |
    You spit, straighten up and find that there is more in you.

    _Our ruling:_ Healing stops at your maximum.
  system:
    summary: "Recover {amount} HP."
    behaviour: heal
    amount: "1d8"
    targets: self

- slug: heal
  name: Heal
  type: skill
  icon: healing
  folder: Body
  description: |
    Cuts close under your hands.

    _Our ruling:_ Healing stops at their maximum.
  system:
    summary: "Restore {amount} HP to someone."
    behaviour: heal
    targets: one
    amount: "1d6 + @level"
    magical: true

- slug: stabilise
  name: Stabilise
  type: skill
  icon: heart-plus
  folder: Body
  description: |
    You know which holes to plug first. This skill has half as many daily uses as others.

    _Our ruling:_ Half your level rounds down, so the first use comes at level 2. Unlike the original, it also works
    at exactly 0 HP.
  system:
    summary: Bring someone at 0 HP or less back to 1 HP, if the referee agrees.
    behaviour: stabilise
    targets: one
    uses: { formula: "floor(@level / 2)" }

- slug: venom-immunity
  name: Venom Immunity
  type: skill
  icon: snake-bite
  folder: Body
  description: |
    You have drunk from the canals, and little else impresses your liver.
  system:
    summary: Purge one poison from your own blood.
    behaviour: clear
    clears: [poisoned]
    targets: self

- slug: centering
  name: Centering
  type: skill
  icon: meditation
  folder: Body
  description: |
    One slow breath, and the noise in your head stops.

    _Our ruling:_ It ends terror, charms, imposed moods and Berserk, whose closing damage still falls.
  system:
    summary: Become wholly calm and your own master again.
    behaviour: clear
    clears: [terrified, charmed, swayed, berserk]
    targets: self

- slug: double-jointed
  name: Double Jointed
  type: skill
  icon: acrobatic
  folder: Body
  description: |
    Your shoulders treat their sockets as a suggestion.
  system:
    summary: Wriggle free of ropes, chains or a cage.
    behaviour: clear
    clears: [confined]
    targets: self

- slug: impossible-climb
  name: Impossible Climb
  type: skill
  icon: mountain-climbing
  folder: Body
  description: |
    Glass, ice and polished marble are all stairs to you.
  system:
    summary: Go up a surface with no holds, as far as the referee allows.
    targets: self

- slug: impossible-leap
  name: Impossible Leap
  type: skill
  icon: jump-across
  folder: Body
  description: |
    Rooftops are the only streets without tolls.
  system:
    summary: Clear a huge gap or height, as far as the referee allows.
    targets: self

- slug: sprint
  name: Sprint
  type: skill
  icon: sprint
  folder: Body
  description: |
    By the time they shout, you are in another district.
  system:
    summary: Cover a great stretch of ground in moments, as far as the referee allows.
    targets: self

- slug: play-dead
  name: Play Dead
  type: skill
  icon: chalk-outline-murder
  folder: Body
  description: |
    No pulse, no breath and a convincing chill.
  system:
    summary: Pass for a corpse, even to a physician, for an hour at most.
    behaviour: mark
    marker: feigning
    lasts: up to an hour
    targets: self
