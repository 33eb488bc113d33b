- slug: fists
  name: Fists
  type: weapon
  icon: fist
  folder: Weapons
  description: The one weapon that no gate guard can take from you. Quick enough to land twice a turn, but each punch that connects with heavy armour costs you d4 HP.
  system:
    die: 4
    attributes: [str, dex]
    cutOff: 16
    perPoint: 1
    attacks: 2
    hands: 0
    recoil: 4
    price: 0

- slug: dagger
  name: Dagger
  type: weapon
  icon: plain-dagger
  folder: Weapons
  description: Short, cheap and easily lost in a canal afterwards. A deft hand gets two cuts in while others make one.
  system:
    die: 4
    attributes: [dex]
    cutOff: 15
    perPoint: 1
    attacks: 2

- slug: sword
  name: Sword
  type: weapon
  icon: broadsword
  folder: Weapons
  description: An edge that loves cloth and leather. Your level is added to its damage when the foe wears light armour or none.
  system:
    die: 6
    attributes: [str, dex]
    cutOff: 15
    perPoint: 1
    favours: lighter

- slug: mace
  name: Mace
  type: weapon
  icon: flanged-mace
  folder: Weapons
  description: Made for the dents it leaves in guild steel. Your level is added to its damage when the foe wears medium or heavy armour.
  system:
    die: 6
    attributes: [str, dex]
    cutOff: 15
    perPoint: 1
    favours: heavier

- slug: spear
  name: Spear
  type: weapon
  icon: barbed-spear
  folder: Weapons
  description: Keeps trouble at the far end of a pole. The referee says how far that is.
  system:
    die: 6
    attributes: [str, dex]
    cutOff: 15
    perPoint: 1
    range: reach

- slug: axe
  name: Axe
  type: weapon
  icon: battered-axe
  folder: Weapons
  description: Slow to swing, and as good on doors as on those behind them. It repays a strong arm twice over.
  system:
    die: 8
    attributes: [str]
    cutOff: 15
    perPoint: 2
    snails: 1

- slug: flail
  name: Flail
  type: weapon
  icon: flail
  folder: Weapons
  description: A weight on a chain, dangerous to everyone until it is mastered. Your level is added to its damage when the foe wears medium or heavy armour.
  system:
    die: 6
    attributes: [dex]
    cutOff: 15
    perPoint: 2
    favours: heavier

- slug: rapier
  name: Rapier
  type: weapon
  icon: stiletto
  folder: Weapons
  description: A duellist's needle, usually second-hand. Your level is added to its damage when the foe wears light armour or none.
  system:
    die: 6
    attributes: [dex]
    cutOff: 15
    perPoint: 2
    favours: lighter

- slug: great-sword
  name: Great Sword
  type: weapon
  icon: two-handed-sword
  folder: Weapons
  description: As tall as its owner and no use in a stairwell. It cuts like a sword, 2 points harder, and needs both hands.
  system:
    die: 6
    damageBonus: 2
    attributes: [str, dex]
    cutOff: 15
    perPoint: 1
    favours: lighter
    hands: 2
    snails: 2

- slug: great-mace
  name: Great Mace
  type: weapon
  icon: spiked-mace
  folder: Weapons
  description: Closer to a bell clapper than a weapon. It crushes like a mace, 2 points harder, and needs both hands.
  system:
    die: 6
    damageBonus: 2
    attributes: [str, dex]
    cutOff: 15
    perPoint: 1
    favours: heavier
    hands: 2
    snails: 2

- slug: great-spear
  name: Great Spear
  type: weapon
  icon: halberd
  folder: Weapons
  description: Long enough to close a street. It reaches like a spear, strikes 2 points harder, and needs both hands.
  system:
    die: 6
    damageBonus: 2
    attributes: [str, dex]
    cutOff: 15
    perPoint: 1
    range: reach
    hands: 2
    snails: 2

- slug: great-axe
  name: Great Axe
  type: weapon
  icon: battle-axe
  folder: Weapons
  description: A headsman's tool, put to freelance work. It bites like an axe, 2 points harder, and needs both hands.
  system:
    die: 8
    damageBonus: 2
    attributes: [str]
    cutOff: 15
    perPoint: 2
    hands: 2
    snails: 2

- slug: great-flail
  name: Great Flail
  type: weapon
  icon: spikeball
  folder: Weapons
  description: Friends learn to stand well back. It whirls like a flail, lands 2 points harder, and needs both hands.
  system:
    die: 6
    damageBonus: 2
    attributes: [dex]
    cutOff: 15
    perPoint: 2
    favours: heavier
    hands: 2
    snails: 2

- slug: bow
  name: Bow
  type: weapon
  icon: bow-arrow
  folder: Weapons
  description: Settles matters from a rooftop, as far off as the referee allows. Only half your level helps your aim, and nocking the next arrow takes a DEX test.
  system:
    die: 6
    attributes: [dex]
    cutOff: 16
    perPoint: 1
    toHit: half
    range: ranged
    reload: dex

- slug: crossbow
  name: Crossbow
  type: weapon
  icon: crossbow
  folder: Weapons
  description: One hard bolt, as far off as the referee allows. Only half your level helps your aim, and winding it again takes a STR test.
  system:
    die: 8
    attributes: [dex]
    cutOff: 16
    perPoint: 1
    toHit: half
    range: ranged
    reload: str
