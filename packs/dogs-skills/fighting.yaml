- slug: dodge
  name: Dodge
  type: skill
  icon: dodging
  folder: Fighting
  description: |
    You were never quite where it landed.

    _Our ruling:_ Use it from the card that hurt you, even after the damage was applied. It costs no action.
  system:
    summary: Slip out from under one blow, fall or other physical harm.
    behaviour: avoidDamage
    targets: self

- slug: solid-aura
  name: Solid Aura
  type: skill
  icon: aura
  folder: Fighting
  description: |
    Magic slides off you like rain off a waxed coat.

    _Our ruling:_ Use it from the card that affected you, even after it was applied. It costs no action.
  system:
    summary: Shrug off one spell or magical effect.
    behaviour: resistMagic
    targets: self

- slug: luck
  name: Luck
  type: skill
  icon: clover
  folder: Fighting
  description: |
    The city owes you one, and now and then it pays.

    _Our ruling:_ Use it from your own card. The second roll stands, better or worse. It costs no action.
  system:
    summary: Roll the d20 of a test or an attack again.
    behaviour: reroll
    targets: self

- slug: swift
  name: Swift
  type: skill
  icon: wingfoot
  folder: Fighting
  description: |
    You move while the others are still deciding to.

    _Our ruling:_ It costs no action. In mid-round you go ahead of those who have yet to act.
  system:
    summary: Act before everyone else this round.
    behaviour: actFirst
    targets: self

- slug: haste
  name: Haste
  type: skill
  icon: stopwatch
  folder: Fighting
  description: |
    For a few breaths the street runs at half speed.

    _Our ruling:_ It costs no action. The turns come back to back, and both count against timed effects.
  system:
    summary: Take two turns this round.
    behaviour: extraTurn
    targets: self

- slug: crack-shot
  name: Crack Shot
  type: skill
  icon: bullseye
  folder: Fighting
  description: |
    One breath, one shot, no doubt.

    _Our ruling:_ This is the attack. It needs a loaded weapon and unloads it. The weapon's die counts as its top
    face, and bonuses are added.
  system:
    summary: Your ranged weapon hits without a roll, for its highest damage.
    behaviour: sureShot
    targets: one

- slug: crack-swing
  name: Crack Swing
  type: skill
  icon: sword-spin
  folder: Fighting
  description: |
    The opening is there, and you put all your weight through it.

    _Our ruling:_ This is the attack, and a spear counts as melee. The weapon's die counts as its top face, and
    bonuses are added.
  system:
    summary: Your melee weapon hits without a roll, for its highest damage.
    behaviour: sureSwing
    targets: one

- slug: lethal
  name: Lethal
  type: skill
  icon: backstab
  folder: Fighting
  description: |
    Lesser opponents take you a single stroke.

    _Our ruling:_ This is the attack, so it can be dodged. Half your level rounds down. A dog falls to 0 HP, and the
    referee decides on death.
  system:
    summary: "Kill one foe whose level is at most {gate} outright."
    behaviour: kill
    targets: one
    gate: "floor(@level / 2)"

- slug: berserk
  name: Berserk
  type: skill
  icon: enrage
  folder: Fighting
  description: |
    Pain is a bill that arrives later.

    _Our ruling:_ The closing damage falls once, however the rage ends, and cannot be dodged.
  system:
    summary: "Rage for {turns} turns, adding {amount} to hit and to damage. When it ends you lose {closingDamage} HP."
    behaviour: timed
    marker: berserk
    turns: "1d6"
    amount: "1d6"
    boosts: [toHit, damage]
    closingDamage: "2d6"
    targets: self

- slug: sunder
  name: Sunder
  type: skill
  icon: armor-downgrade
  folder: Fighting
  description: |
    Straps part, plates buckle and rivets skitter over the cobbles.

    _Our ruling:_ Heavy becomes medium, then light, then none; a great shield becomes a shield, then none. It is as
    slow to wear as ever, and stays ruined until repaired.
  system:
    summary: "Ruin the armour of someone within reach: it protects one step less."
    behaviour: sunder
    targets: one

- slug: stun
  name: Stun
  type: skill
  icon: knockout
  folder: Fighting
  description: |
    Their eyes roll up and their knees give. Outside a fight, the referee says how long they sleep.
  system:
    summary: "Knock out someone whose level is at most {gate} for {turns} turns."
    behaviour: timed
    targets: one
    gate: "@level"
    marker: stunned
    turns: "1d6 + @level"
    magical: true

- slug: terrify
  name: Terrify
  type: skill
  icon: screaming
  folder: Fighting
  description: |
    You show them, briefly, what you are prepared to do.

    _Our ruling:_ It works on anyone up to one level above you.
  system:
    summary: "Frighten someone whose level is at most {gate}."
    behaviour: mark
    targets: one
    gate: "@level + 1"
    marker: terrified

- slug: foulness
  name: Foulness
  type: skill
  icon: poison-cloud
  folder: Fighting
  description: |
    Nobody asks twice where it comes from.
  system:
    summary: "Flood the room with fumes that choke everyone whose level is at most {gate}."
    behaviour: mark
    targets: many
    gate: "@level - 1"
    marker: choking
    magical: true
