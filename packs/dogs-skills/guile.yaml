- slug: insight-find
  name: Insight (find)
  type: skill
  icon: magnifying-glass
  folder: Guile
  description: |
    False bottoms, loose bricks and people behind curtains all catch your eye.

    _Our ruling:_ The game lists two skills named Insight. They are separate, each with its own uses.
  system:
    summary: Spot something that has been concealed.
    targets: self

- slug: insight-intuit
  name: Insight (intuit)
  type: skill
  icon: light-bulb
  folder: Guile
  description: |
    You could not say how you know, but you do.

    _Our ruling:_ The game lists two skills named Insight. They are separate, each with its own uses.
  system:
    summary: Reach the answer on a hunch.
    targets: self

- slug: resourceful
  name: Resourceful
  type: skill
  icon: swap-bag
  folder: Guile
  description: |
    It was at the bottom of the bag all along. Name the find on your sheet.
  system:
    summary: Dig out just the ordinary object that you need.
    behaviour: makeItem
    makes: Rummaged find
    targets: self

- slug: poison
  name: Poison
  type: skill
  icon: potion-of-madness
  folder: Guile
  description: |
    A scraping of this, a drip of that, and a firm cork.
  system:
    summary: Come up with one little vial of lethal poison.
    behaviour: makeItem
    makes: Vial of deadly poison
    targets: self

- slug: bland
  name: Bland
  type: skill
  icon: person
  folder: Guile
  description: |
    Middling height, some sort of coat. Was there anyone at all?
  system:
    summary: One thinking creature forgets having dealt with you today.
    targets: one

- slug: unlock
  name: Unlock
  type: skill
  icon: lockpicks
  folder: Guile
  description: |
    Every lock in Infinigrad was built by the lowest bidder.
  system:
    summary: Open one lock.
    targets: self

- slug: creep
  name: Creep
  type: skill
  icon: footsteps
  folder: Guile
  description: |
    Floorboards keep your secrets.
  system:
    summary: Sneak along without being seen or heard, as far as the referee allows.
    behaviour: mark
    marker: unseen
    lasts: one move
    targets: self

- slug: pickpocket
  name: Pickpocket
  type: skill
  icon: robber-hand
  folder: Guile
  description: |
    A bump, an apology, a profit.
  system:
    summary: Lift one thing that somebody is carrying.
    targets: one

- slug: disappear
  name: Disappear
  type: skill
  icon: invisible
  folder: Guile
  description: |
    They blink, and there is only wall.

    _Our ruling:_ It works on observers up to two levels above you. Each is judged and marked separately.
  system:
    summary: "Vanish from the sight of everyone nearby whose level is at most {gate}."
    behaviour: mark
    targets: many
    gate: "@level + 2"
    marker: oblivious
    magical: true

- slug: prediction
  name: Prediction
  type: skill
  icon: crystal-ball
  folder: Guile
  description: |
    People announce everything, if you watch their feet.
  system:
    summary: Learn what one thinking creature will do next.
    targets: one

- slug: know-secret
  name: Know Secret
  type: skill
  icon: secret-book
  folder: Guile
  description: |
    Everyone in this city has at least one. The referee tells you which.
  system:
    summary: Find out one thing that someone is hiding.
    targets: one

- slug: entertain
  name: Entertain
  type: skill
  icon: lyre
  folder: Guile
  description: |
    Song, scandal or juggled knives: nobody is watching the back door.
  system:
    summary: Hold an audience spellbound for half an hour or so.
    behaviour: mark
    marker: entertaining
    lasts: about half an hour
    targets: self

- slug: charm
  name: Charm
  type: skill
  icon: smitten
  folder: Guile
  description: |
    It seems to them an excellent idea, and very nearly their own.
  system:
    summary: "A thinking creature whose level is at most {gate} obeys one simple order that will kill nobody."
    behaviour: mark
    targets: one
    gate: "@level"
    marker: charmed
    magical: true

- slug: beast-empath
  name: Beast Empath
  type: skill
  icon: paw-heart
  folder: Guile
  description: |
    It takes you for the leader of its pack.
  system:
    summary: "An animal whose level is at most {gate} obeys one simple order."
    behaviour: mark
    targets: one
    gate: "@level"
    marker: charmed
    magical: true
