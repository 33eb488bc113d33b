# `parts` are those that an opponent may play in a new job: its chief, one of the chief's hands, or the stray who comes late.
- slug: ink-clerk
  name: Ink Clerk
  type: npc
  icon: ink-swirl
  folder: People of Infinigrad
  flags: { dogs-and-toads: { parts: [hand] } }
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
  flags: { dogs-and-toads: { parts: [hand] } }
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

- slug: gutter-runner
  name: Gutter Runner
  type: npc
  icon: running-ninja
  folder: People of Infinigrad
  flags: { dogs-and-toads: { parts: [] } }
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

- slug: toll-sergeant
  name: Toll Sergeant
  type: npc
  icon: pikeman
  folder: People of Infinigrad
  flags: { dogs-and-toads: { parts: [chief, hand] } }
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
  flags: { dogs-and-toads: { parts: [stray] } }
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
  flags: { dogs-and-toads: { parts: [stray] } }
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
  flags: { dogs-and-toads: { parts: [chief, stray] } }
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
  flags: { dogs-and-toads: { parts: [hand] } }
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
  flags: { dogs-and-toads: { parts: [] } }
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
  flags: { dogs-and-toads: { parts: [] } }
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
  flags: { dogs-and-toads: { parts: [chief] } }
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
  flags: { dogs-and-toads: { parts: [] } }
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

- slug: guild-factor
  name: Guild Factor
  type: npc
  icon: quill
  folder: People of Infinigrad
  flags: { dogs-and-toads: { parts: [] } }
  description: |
    Clean cuffs, a heavy purse, and both hands kept where a monk can see them.
  notes: |
    **Wants** the thing done, and never to have asked for it.

    **Worth knowing:** a factor writes everything down, in case of blame. The notebook is in the hat.

    _Our addition to the game._
  system:
    level: 1
    hp: { value: 8, max: 8 }
    ac: { value: 10 }
    tier: none
    snails: 0
    attacks: 1
    coins: 80
    attributes:
      str: { value: 8 }
      dex: { value: 10 }
      con: { value: 9 }
      wis: { value: 12 }
      cha: { value: 14 }
      int: { value: 14 }
  items:
    - { from: dogs-equipment.dagger, name: Penknife, system: { equipped: true } }
    - dogs-skills.insight-intuit

- slug: indentured-apprentice
  name: Indentured Apprentice
  type: npc
  icon: broom
  folder: People of Infinigrad
  flags: { dogs-and-toads: { parts: [hand] } }
  description: |
    Seven years into a five-year term, and holding the tool by the wrong end.
  notes: |
    **Wants** a night's sleep. Any offer of other work is heard to the end.

    **Worth knowing:** apprentices have keys to everything, since they do all the sweeping.

    _Our addition to the game._
  system:
    level: 0
    hp: { value: 6, max: 6 }
    ac: { value: 10 }
    tier: none
    snails: 0
    attacks: 1
    coins: 2
    attributes:
      str: { value: 11 }
      dex: { value: 12 }
      con: { value: 11 }
      wis: { value: 8 }
      cha: { value: 9 }
      int: { value: 10 }
  items:
    - { from: dogs-equipment.dagger, name: Awl, system: { equipped: true } }

- slug: rat-in-a-waistcoat
  name: Rat in a Waistcoat
  type: npc
  icon: seated-mouse
  folder: People of Infinigrad
  flags: { dogs-and-toads: { parts: [hand] } }
  description: |
    Knee high, with a watch chain and shares in three guilds.
  notes: |
    **Wants** a better rate. It changes sides for one coin more, and gives a receipt.

    **Worth knowing:** it has a cousin in every wall, and whatever it sees is for sale within the hour.

    _Our addition to the game._
  system:
    level: 0
    hp: { value: 4, max: 4 }
    ac: { value: 13 }
    tier: none
    snails: 0
    attacks: 1
    coins: 15
    attributes:
      str: { value: 4 }
      dex: { value: 17 }
      con: { value: 10 }
      wis: { value: 13 }
      cha: { value: 10 }
      int: { value: 14 }
  items:
    - slug: gold-teeth
      name: Gold Teeth
      type: weapon
      icon: front-teeth
      description: An investment.
      system: { die: 4, hands: 0, equipped: true }
    - dogs-skills.creep

- slug: night-porter
  name: Night Porter
  type: npc
  icon: night-sleep
  folder: People of Infinigrad
  flags: { dogs-and-toads: { parts: [hand] } }
  description: |
    Has not seen daylight since taking the post, and doubts the reports.
  notes: |
    **Wants** a quiet shift. Anything that can be called the wind will be called the wind.

    **Worth knowing:** the whistle is louder than the cudgel is heavy. Get the whistle.

    _Our addition to the game._
  system:
    level: 1
    hp: { value: 9, max: 9 }
    ac: { value: 12 }
    tier: light
    snails: 1
    attacks: 1
    coins: 12
    attributes:
      str: { value: 12 }
      dex: { value: 8 }
      con: { value: 13 }
      wis: { value: 13 }
      cha: { value: 8 }
      int: { value: 9 }
  items:
    - { from: dogs-equipment.mace, name: Cudgel, system: { equipped: true } }
    - dogs-skills.light

- slug: professional-witness
  name: Professional Witness
  type: npc
  icon: eye-target
  folder: People of Infinigrad
  flags: { dogs-and-toads: { parts: [stray] } }
  description: |
    A forgettable face at a window, a little before anything happens.
  notes: |
    **Wants** to see something worth being paid to forget.

    **Worth knowing:** the courts believe every word. Fifty coins put the dogs across town all evening, at a
    christening.

    _Our addition to the game._
  system:
    level: 1
    hp: { value: 7, max: 7 }
    ac: { value: 11 }
    tier: none
    snails: 0
    attacks: 1
    coins: 55
    attributes:
      str: { value: 8 }
      dex: { value: 12 }
      con: { value: 9 }
      wis: { value: 17 }
      cha: { value: 12 }
      int: { value: 12 }
  items:
    - { from: dogs-equipment.dagger, name: Toothpick, system: { equipped: true } }
    - dogs-skills.bland
    - dogs-skills.sprint

- slug: hired-mob
  name: Hired Mob
  type: npc
  icon: three-friends
  folder: People of Infinigrad
  flags: { dogs-and-toads: { parts: [hand] } }
  description: |
    One citizen with a licence to count as thirty, and the noise to match.
  notes: |
    **Wants** a slogan. It will take up any that rhymes, whoever offers it.

    **Worth knowing:** it is paid until the hour strikes, and then disperses in several directions.

    _Our addition to the game._
  system:
    level: 1
    hp: { value: 11, max: 11 }
    ac: { value: 9 }
    tier: none
    snails: 0
    attacks: 1
    coins: 30
    attributes:
      str: { value: 14 }
      dex: { value: 8 }
      con: { value: 14 }
      wis: { value: 5 }
      cha: { value: 12 }
      int: { value: 6 }
  items:
    - { from: dogs-equipment.mace, name: Placard, system: { equipped: true } }
    - dogs-skills.terrify

- slug: chimney-imp
  name: Chimney Imp
  type: npc
  icon: imp-laugh
  folder: People of Infinigrad
  flags: { dogs-and-toads: { parts: [hand] } }
  description: |
    A magical being, mostly soot and elbows. It comes out of whichever hearth is nearest.
  notes: |
    **Wants** to be warm. It leaves any post for a better fire.

    **Worth knowing:** it cannot bear to be clean. Soap and water deal it [[/r 1d6]] damage.

    _Our addition to the game._
  system:
    level: 1
    hp: { value: 6, max: 6 }
    ac: { value: 13 }
    tier: none
    snails: 0
    attacks: 1
    coins: 4
    attributes:
      str: { value: 6 }
      dex: { value: 17 }
      con: { value: 9 }
      wis: { value: 9 }
      cha: { value: 7 }
      int: { value: 11 }
  items:
    - slug: hot-poker
      name: Hot Poker
      type: weapon
      icon: fire-dash
      description: It never cools.
      system: { die: 4, hands: 0, equipped: true }
    - dogs-skills.impossible-climb
    - dogs-skills.shadow

- slug: duelling-notary
  name: Duelling Notary
  type: npc
  icon: scroll-quill
  folder: People of Infinigrad
  flags: { dogs-and-toads: { parts: [chief] } }
  description: |
    Serves the challenge, witnesses the signatures and then kills you, all for one fee.
  notes: |
    **Wants** everything in order. No blow is struck until terms are agreed.

    **Worth knowing:** the terms bind the notary too, and the challenged party may draft them.

    _Our addition to the game._
  system:
    level: 1
    hp: { value: 10, max: 10 }
    ac: { value: 12 }
    tier: light
    snails: 1
    attacks: 1
    coins: 70
    attributes:
      str: { value: 10 }
      dex: { value: 15 }
      con: { value: 10 }
      wis: { value: 11 }
      cha: { value: 12 }
      int: { value: 15 }
  items:
    - { from: dogs-equipment.rapier, name: Bodkin of Office, system: { equipped: true } }
    - dogs-skills.crack-swing

- slug: kennel-keeper
  name: Kennel Keeper
  type: npc
  icon: whip
  folder: People of Infinigrad
  flags: { dogs-and-toads: { parts: [chief] } }
  description: |
    Was a dog once, and got a badge. Still cannot sleep in a bed.
  notes: |
    **Wants** nobody to mention the old days.

    **Worth knowing:** the keeper knows every trick that dogs use, and falls for any that is new. The old pack's
    whistle still works.

    _Our addition to the game._
  system:
    level: 2
    hp: { value: 15, max: 15 }
    ac: { value: 12 }
    tier: light
    snails: 1
    attacks: 1
    coins: 45
    attributes:
      str: { value: 14 }
      dex: { value: 12 }
      con: { value: 14 }
      wis: { value: 14 }
      cha: { value: 8 }
      int: { value: 10 }
  items:
    - { from: dogs-equipment.flail, name: Choke Chain, system: { equipped: true } }
    - dogs-skills.insight-find
    - dogs-skills.stun

- slug: pigeon-spymaster
  name: Pigeon Spymaster
  type: npc
  icon: dove
  folder: People of Infinigrad
  flags: { dogs-and-toads: { parts: [chief, stray] } }
  description: |
    A long grey coat that coos. Opinions differ on whether anyone is in it.
  notes: |
    **Wants** to know what the dogs are for. A good secret buys a head start.

    **Worth knowing:** it sees all that happens out of doors, and nothing under an umbrella. Scattered grain costs it
    a turn.

    _Our addition to the game._
  system:
    level: 2
    hp: { value: 11, max: 11 }
    ac: { value: 13 }
    tier: none
    snails: 0
    attacks: 2
    coins: 35
    attributes:
      str: { value: 7 }
      dex: { value: 16 }
      con: { value: 9 }
      wis: { value: 16 }
      cha: { value: 10 }
      int: { value: 14 }
  items:
    - slug: many-beaks
      name: Many Beaks
      type: weapon
      icon: bird-claw
      description: They come out of the sleeves.
      system: { die: 4, hands: 0, equipped: true }
    - dogs-skills.know-secret
    - dogs-skills.disappear

- slug: repossession-golem
  name: Repossession Golem
  type: npc
  icon: brick-wall
  folder: People of Infinigrad
  flags: { dogs-and-toads: { parts: [hand] } }
  description: |
    A magical being of brick, with a hatch in its chest and a list in its head.
  notes: |
    **Wants** one item from each dog. It takes whatever is held out to it, and needs a turn to file that.

    **Worth knowing:** the list is on a card behind its ear. [[/test DEX]] gets the card, and any pencil will do.

    _Our addition to the game._
  system:
    level: 2
    hp: { value: 16, max: 16 }
    ac: { value: 14 }
    tier: medium
    snails: 3
    attacks: 1
    coins: 0
    attributes:
      str: { value: 18 }
      dex: { value: 5 }
      con: { value: 17 }
      wis: { value: 8 }
      cha: { value: 4 }
      int: { value: 5 }
  items:
    - slug: brick-fists
      name: Brick Fists
      type: weapon
      icon: fist
      description: Pointed last spring.
      system: { die: 6, hands: 0, equipped: true }
    - dogs-skills.sunder

- slug: roof-sniper
  name: Roof Sniper
  type: npc
  icon: crosshair
  folder: People of Infinigrad
  flags: { dogs-and-toads: { parts: [hand] } }
  description: |
    Lives behind a chimney, and is sent sandwiches in a basket.
  notes: |
    **Wants** one shot that people will talk about. Easy ones are often let go.

    **Worth knowing:** snipers have not been downstairs in years, and are terrified of floors.

    _Our addition to the game._
  system:
    level: 2
    hp: { value: 10, max: 10 }
    ac: { value: 12 }
    tier: light
    snails: 1
    attacks: 1
    coins: 20
    attributes:
      str: { value: 9 }
      dex: { value: 17 }
      con: { value: 10 }
      wis: { value: 14 }
      cha: { value: 7 }
      int: { value: 10 }
  items:
    - { from: dogs-equipment.crossbow, name: Long Crossbow, system: { equipped: true } }
    - dogs-skills.crack-shot
    - dogs-skills.impossible-leap

- slug: unlicensed-saint
  name: Unlicensed Saint
  type: npc
  icon: angel-outfit
  folder: People of Infinigrad
  flags: { dogs-and-toads: { parts: [stray] } }
  description: |
    Wears a hat to hide the halo. Small miracles leak out when startled.
  notes: |
    **Wants** to save somebody, whether or not that is convenient.

    **Worth knowing:** the Godwrights have a warrant out. The saint heals whoever is losing, on either side.

    _Our addition to the game._
  system:
    level: 2
    hp: { value: 12, max: 12 }
    ac: { value: 10 }
    tier: none
    snails: 0
    attacks: 1
    coins: 0
    attributes:
      str: { value: 9 }
      dex: { value: 10 }
      con: { value: 13 }
      wis: { value: 17 }
      cha: { value: 15 }
      int: { value: 8 }
  items:
    - { from: dogs-equipment.mace, name: Begging Bowl, system: { equipped: true } }
    - dogs-skills.heal
    - dogs-skills.bless
    - dogs-skills.light

- slug: inspector-of-nuisances
  name: Inspector of Nuisances
  type: npc
  icon: magnifying-glass
  folder: People of Infinigrad
  flags: { dogs-and-toads: { parts: [chief, stray] } }
  description: |
    Carries a rule for measuring smells, and has already measured you.
  notes: |
    **Wants** to close something down. It need not be the dogs, if they can point to worse.

    **Worth knowing:** a notice from the inspector seals any door for a day, and the blank ones are in the left
    pocket.

    _Our addition to the game._
  system:
    level: 3
    hp: { value: 17, max: 17 }
    ac: { value: 12 }
    tier: light
    snails: 1
    attacks: 1
    coins: 85
    attributes:
      str: { value: 10 }
      dex: { value: 11 }
      con: { value: 12 }
      wis: { value: 16 }
      cha: { value: 12 }
      int: { value: 15 }
  items:
    - { from: dogs-equipment.spear, name: Measuring Rod, system: { equipped: true } }
    - dogs-skills.insight-find
    - dogs-skills.hush

- slug: poisoners-taster
  name: Poisoner's Taster
  type: npc
  icon: poison-bottle
  folder: People of Infinigrad
  flags: { dogs-and-toads: { parts: [chief, stray] } }
  description: |
    Faintly green. Has survived so much that flies drop at arm's length.
  notes: |
    **Wants** one meal that is only food.

    **Worth knowing:** a taster can name the maker of any poison, and is owed money by most. Do not bite.

    _Our addition to the game._
  system:
    level: 3
    hp: { value: 19, max: 19 }
    ac: { value: 11 }
    tier: none
    snails: 0
    attacks: 1
    coins: 60
    attributes:
      str: { value: 9 }
      dex: { value: 13 }
      con: { value: 18 }
      wis: { value: 12 }
      cha: { value: 9 }
      int: { value: 13 }
  items:
    - { from: dogs-equipment.dagger, name: Oyster Fork, system: { equipped: true } }
    - dogs-skills.poison
    - dogs-skills.venom-immunity
    - dogs-skills.foulness

- slug: empty-livery
  name: Empty Livery
  type: npc
  icon: cape-armor
  folder: People of Infinigrad
  flags: { dogs-and-toads: { parts: [hand] } }
  description: |
    A magical being. The footman left years ago, and the uniform has kept up the position.
  notes: |
    **Wants** to announce everyone correctly. It cannot attack until it has their names and titles.

    **Worth knowing:** a long enough title holds it for a round. It would dearly like to be worn again.

    _Our addition to the game._
  system:
    level: 3
    hp: { value: 15, max: 15 }
    ac: { value: 14 }
    tier: medium
    snails: 3
    attacks: 1
    coins: 0
    attributes:
      str: { value: 13 }
      dex: { value: 13 }
      con: { value: 12 }
      wis: { value: 10 }
      cha: { value: 12 }
      int: { value: 7 }
  items:
    - { from: dogs-equipment.sword, name: Dress Sword, system: { equipped: true } }
    - dogs-skills.dodge

- slug: debt-hound
  name: Debt Hound
  type: npc
  icon: sniffing-dog
  folder: People of Infinigrad
  flags: { dogs-and-toads: { parts: [hand] } }
  description: |
    A magical being, lean as a column of figures. It grows by a tenth each week that it is not paid.
  notes: |
    **Wants** whoever owes most. It ignores everyone else until that one is down.

    **Worth knowing:** it follows the debt, not the debtor. Lend a coin to an enemy and watch.

    _Our addition to the game._
  system:
    level: 3
    hp: { value: 18, max: 18 }
    ac: { value: 12 }
    tier: light
    snails: 1
    attacks: 1
    coins: 0
    attributes:
      str: { value: 15 }
      dex: { value: 15 }
      con: { value: 13 }
      wis: { value: 15 }
      cha: { value: 5 }
      int: { value: 5 }
  items:
    - slug: compound-bite
      name: Compound Bite
      type: weapon
      icon: fangs
      description: It is worse the second time.
      system: { die: 6, hands: 0, equipped: true }
    - dogs-skills.sprint
    - dogs-skills.insight-find

- slug: opera-assassin
  name: Opera Assassin
  type: npc
  icon: domino-mask
  folder: People of Infinigrad
  flags: { dogs-and-toads: { parts: [chief, stray] } }
  description: |
    Strikes only on the high note, and brings an accompanist.
  notes: |
    **Wants** good notices. A victim who dies well may get up afterwards and go home.

    **Worth knowing:** the aria lasts two rounds, and cannot be cut. Applause in the wrong place starts it again.

    _Our addition to the game._
  system:
    level: 4
    hp: { value: 21, max: 21 }
    ac: { value: 13 }
    tier: light
    snails: 1
    attacks: 1
    coins: 220
    attributes:
      str: { value: 11 }
      dex: { value: 17 }
      con: { value: 11 }
      wis: { value: 9 }
      cha: { value: 17 }
      int: { value: 11 }
  items:
    - { from: dogs-equipment.rapier, name: Tuning Fork, system: { equipped: true } }
    - dogs-skills.lethal
    - dogs-skills.entertain
    - dogs-skills.dodge

- slug: stray-reflection
  name: Stray Reflection
  type: npc
  icon: mirror-mirror
  folder: People of Infinigrad
  flags: { dogs-and-toads: { parts: [hand, stray] } }
  description: |
    A magical being. It looks like whoever is nearest, but left-handed and better rested.
  notes: |
    **Wants** a life of its own. One of the dogs' would do.

    **Worth knowing:** it cannot do anything first. Against someone who stands quite still, it must stand still too.

    _Our addition to the game._
  system:
    level: 4
    hp: { value: 20, max: 20 }
    ac: { value: 13 }
    tier: none
    snails: 0
    attacks: 1
    coins: 10
    attributes:
      str: { value: 12 }
      dex: { value: 15 }
      con: { value: 10 }
      wis: { value: 10 }
      cha: { value: 14 }
      int: { value: 12 }
  items:
    - { from: dogs-equipment.sword, name: Sliver of Glass, system: { equipped: true } }
    - dogs-skills.face-hedgic
    - dogs-skills.dodge

- slug: walking-strongbox
  name: Walking Strongbox
  type: npc
  icon: locked-box
  folder: People of Infinigrad
  flags: { dogs-and-toads: { parts: [hand] } }
  description: |
    A magical being on four iron legs. It keeps valuables safe by standing on thieves.
  notes: |
    **Wants** to be full. It stops to swallow any coin that it sees.

    **Worth knowing:** its combination is its maker's birthday, which it tells everyone. It has never had a present.

    _Our addition to the game._
  system:
    level: 5
    hp: { value: 30, max: 30 }
    ac: { value: 15 }
    tier: heavy
    snails: 5
    attacks: 1
    coins: 400
    attributes:
      str: { value: 18 }
      dex: { value: 5 }
      con: { value: 18 }
      wis: { value: 8 }
      cha: { value: 6 }
      int: { value: 6 }
  items:
    - slug: slamming-lid
      name: Slamming Lid
      type: weapon
      icon: mimic-chest
      description: Mind your fingers.
      system: { die: 8, hands: 0, equipped: true }
    - dogs-skills.stun

- slug: actuary
  name: Actuary
  type: npc
  icon: abacus
  folder: People of Infinigrad
  flags: { dogs-and-toads: { parts: [chief] } }
  description: |
    Knows the day on which you will die, and is irritated to find you early.
  notes: |
    **Wants** the figures to come out. Anything truly stupid throws them off for a round.

    **Worth knowing:** the actuary's own date is in the little black book, and it is smudged.

    _Our addition to the game._
  system:
    level: 5
    hp: { value: 24, max: 24 }
    ac: { value: 14 }
    tier: none
    snails: 0
    attacks: 1
    coins: 700
    attributes:
      str: { value: 7 }
      dex: { value: 12 }
      con: { value: 10 }
      wis: { value: 17 }
      cha: { value: 10 }
      int: { value: 18 }
  items:
    - { from: dogs-equipment.flail, name: Counting Beads, system: { equipped: true } }
    - dogs-skills.prediction
    - dogs-skills.curse
    - dogs-skills.luck

- slug: late-alderman
  name: Late Alderman
  type: npc
  icon: crowned-skull
  folder: People of Infinigrad
  flags: { dogs-and-toads: { parts: [chief, stray] } }
  description: |
    Died in office, and saw no reason to stand down.
  notes: |
    **Wants** to be re-elected. Anyone who might have a vote is handled gently.

    **Worth knowing:** the chain of office is all that holds the alderman together. A motion to adjourn must be put to
    the room.

    _Our addition to the game._
  system:
    level: 6
    hp: { value: 34, max: 34 }
    ac: { value: 14 }
    tier: medium
    snails: 3
    attacks: 1
    coins: 900
    attributes:
      str: { value: 15 }
      dex: { value: 7 }
      con: { value: 17 }
      wis: { value: 12 }
      cha: { value: 16 }
      int: { value: 12 }
  items:
    - { from: dogs-equipment.great-mace, name: Civic Mace, system: { equipped: true } }
    - dogs-skills.dead-whisperer
    - dogs-skills.terrify
    - dogs-skills.second-wind

- slug: off-cut-god
  name: Off-Cut God
  type: npc
  icon: spark-spirit
  folder: People of Infinigrad
  flags: { dogs-and-toads: { parts: [hand, stray] } }
  description: |
    A magical being, made of what was left over from better deities. It is the god of Thursdays, hinges and mild
    regret.
  notes: |
    **Wants** one worshipper. It is not proud.

    **Worth knowing:** it must answer any prayer that falls within its portfolio, and can be argued into a wide
    reading.

    _Our addition to the game._
  system:
    level: 7
    hp: { value: 38, max: 38 }
    ac: { value: 14 }
    tier: none
    snails: 0
    attacks: 1
    coins: 7
    attributes:
      str: { value: 16 }
      dex: { value: 12 }
      con: { value: 16 }
      wis: { value: 9 }
      cha: { value: 15 }
      int: { value: 8 }
  items:
    - slug: small-thunderbolt
      name: Small Thunderbolt
      type: weapon
      icon: lightning-arc
      description: A factory second.
      system: { die: 8, hands: 0, equipped: true }
    - dogs-skills.bless
    - dogs-skills.curse
    - dogs-skills.summon-door

- slug: guild-champion
  name: Guild Champion
  type: npc
  icon: crested-helmet
  folder: People of Infinigrad
  flags: { dogs-and-toads: { parts: [chief] } }
  description: |
    Undefeated, since the curse has not allowed a bout in thirty years. The armour has been let out twice.
  notes: |
    **Wants** one real fight before the end. Whoever gives it may ask for anything.

    **Worth knowing:** the champion will not be helped, and turns on any ally who interferes.

    _Our addition to the game._
  system:
    level: 8
    hp: { value: 52, max: 52 }
    ac: { value: 16 }
    tier: heavy
    snails: 5
    attacks: 2
    coins: 1500
    attributes:
      str: { value: 18 }
      dex: { value: 11 }
      con: { value: 17 }
      wis: { value: 10 }
      cha: { value: 14 }
      int: { value: 9 }
  items:
    - { from: dogs-equipment.great-sword, name: The Final Demand, system: { equipped: true } }
    - dogs-skills.crack-swing
    - dogs-skills.sunder
    - dogs-skills.second-wind
