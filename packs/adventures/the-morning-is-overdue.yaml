- slug: the-morning-is-overdue
  name: The Morning Is Overdue
  icon: rooster
  caption: One evening of Guild Dogs, for three to five dogs of level 1.
  description: |
    The sun has not risen on Crumb Street for nine days. Somebody pawned its morning, and tonight the Pledgebrokers put
    it up for auction. The Bakers would like it stolen.

    A heist in five scenes, with four ready characters and everyone whom they meet. It needs no map. Import it, then
    open the journal _The Morning Is Overdue_.

    _Our addition to the game._
  actors:
    - dogs-actors.marga-portcullis
    - dogs-actors.tick-sallow
    - dogs-actors.brother-dregs
    - dogs-actors.vesna-quince
    - dogs-actors.fixer
    - dogs-actors.gutter-runner
    - dogs-actors.toll-sergeant
    - dogs-actors.ink-clerk
    - dogs-actors.rent-gargoyle
    - dogs-actors.guild-bravo
    - dogs-actors.rival-dog
    - dogs-actors.cursite-monk
    - { from: dogs-actors.guildmistress, slug: madam-usance, name: Madam Usance }
  items:
    - slug: morning
      name: The Morning of Crumb Street
      type: possession
      icon: rooster
      description: |
        A cockerel in a velvet hood, warm as a loaf, with light leaking from under its feathers. Unhood it and it crows,
        and wherever it stands it is suddenly six in the morning.
      system: { priceCategory: magicTool }
    - slug: ticket
      name: Pawn Ticket 4,096
      type: possession
      icon: ticket
      description: "_One morning, fair, some cloud. Pledged for 900 coins by Provost Bap of the Risen Bakers._"
    - dogs-equipment.forged-guild-badge
    - dogs-equipment.leech-glass-locket
  tables:
    - slug: pledges
      name: Unredeemed Pledges
      icon: locked-chest
      description: What a dog's hand closes on in the vault.
      results:
        - { name: A singing voice, text: "In a jar. Whoever opens it is a magnificent bass until the next rest." }
        - { name: Somebody's nerve, text: "A steel wire. Swallow it to pass one test that you have just failed." }
        - { name: A flight of stairs, text: "Folded small. It opens once, to a height of three floors." }
        - { name: A good name, text: "On a brass plate. One stranger will trust the wearer completely." }
        - { name: A wet Tuesday, text: "In a sponge. Squeeze it, and it pours on this street until midnight." }
        - { name: A purse, text: "It holds [[/r 3d6 * 10]] coins, and screams when spent." }
  journal:
    - slug: guide
      name: The Morning Is Overdue
      pages:
        - slug: start
          name: Before You Start
          text: |
            _This adventure is our addition to Guild Dogs. It is for the referee's eyes, and takes about three hours._

            Provost Bap of the Risen Bakers pawned his street's morning to pay a gambling debt, and has told everyone
            that it was stolen. Madam Usance of the Pledgebrokers will auction it tonight. The Lamplighters mean to buy it
            and wring its neck, since a street with no day burns a great deal of oil. None of them may lay a finger on
            the others.

            Give each player a level 1 dog of their own or one of these:
            @Pack[adventures.the-morning-is-overdue.marga-portcullis], who breaks things;
            @Pack[adventures.the-morning-is-overdue.tick-sallow], who gets in;
            @Pack[adventures.the-morning-is-overdue.brother-dregs], who mends; and
            @Pack[adventures.the-morning-is-overdue.vesna-quince], who lies. Teach the three lines of
            @Pack[rules.guild-dogs.start]. The whole job is one day, so each skill works once.

            ## Three bells

            The auction begins at the third bell. **Ring one** whenever the dogs start a fight, or fail a test that says
            so. At the third, the morning is carried from the vault to
            @Pack[adventures.the-morning-is-overdue.guide.auction]{the Auction}, and must be taken from there. Dogs who
            get it out sooner go straight to @Pack[adventures.the-morning-is-overdue.guide.roofs]{the Roofs}.

        - slug: job
          name: 1. The Job
          text: |
            > It is noon everywhere else. On Crumb Street it is the ninth day of four in the morning. The dough will not
            > rise before the sun does, and the bakers stand about in the dark like mourners. At the corner, someone has
            > already poured your tea.

            @Pack[adventures.the-morning-is-overdue.fixer]{Auntie Escrow} offers 400 coins from Provost Bap. The morning
            is a cockerel, it is in the Pledge House across the canal, and it must crow on Crumb Street again. Keep its
            hood on until then. She throws in one @Pack[adventures.the-morning-is-overdue.forged-guild-badge].

            Bap hovers, floury and sweating. He adds that there is no need to read any paperwork.

            - [[/test WIS]] sees that he is more ashamed than angry.
            - [[/test CHA]] gets 100 of the fee in advance. Rope, hooks and the like cost [[/price 2]] each.
            - A @Pack[adventures.the-morning-is-overdue.gutter-runner] called Minnow will trade what she knows for a pie:
              the clerks obey anything in writing, the gargoyle runs on coins, and Sixpence has been asking about roofs.

        - slug: way-in
          name: 2. The Way In
          text: |
            > The Pledge House is built of things that nobody came back for: doors, bedsteads, half a chapel. It leans
            > over the canal under three golden balls, each the size of a room. One high window glows pink.

            The vault is behind that window. Let any good plan work; here are three.

            - **The front door.** A @Pack[adventures.the-morning-is-overdue.toll-sergeant] admits bidders and people with
              something to pawn, at a coin a leg. Passing for either takes [[/test CHA]], or the badge. A failure rings a
              bell. Her receipt is worth keeping.
            - **The wall.** One dog climbs with [[/test DEX]] and lowers a rope. A failure is a fall for
              [[/r 1d6]] damage, and rings a bell.
            - **The drain.** Lifting the grate takes [[/test STR]], and a failure rings a bell. Each dog then makes a
              [[/test CON]] test, or loses [[/r 1d4]] HP to what the water says about them.

            Every way comes out in the counting room, where two
            @Pack[adventures.the-morning-is-overdue.ink-clerk]{Ink Clerks} ask for a withdrawal slip. Forging one takes
            [[/test INT]]; a misspelling rings a bell. They would unlock the vault unasked for anyone who promised to hide
            the blotter. On the desk lies @Pack[adventures.the-morning-is-overdue.ticket], with Bap's signature.

        - slug: vault
          name: 3. The Vault
          text: |
            > Shelves go up out of sight, stacked with labelled voices, birthdays and left shoes. In the middle hangs a
            > birdcage with dawn coming out of it. Something squats on top, ticking like a meter.

            A @Pack[adventures.the-morning-is-overdue.rent-gargoyle] guards
            @Pack[adventures.the-morning-is-overdue.morning]. It attacks whoever touches the cage, and hits hard enough
            to drop a dog in two blows. Describe the coin slot.

            - **Outbid the house.** Ten coins and [[/test DEX]] put it on the dogs' side.
            - **Run down the meter.** Madam Usance is thrifty: it stops after four rounds of fighting.
            - **Open the cage** with a skill, the clerks' key or [[/test STR]]. On a failure the hood slips, the sun
              comes up indoors, and every remaining bell rings at once. The auction comes to the vault.

            Each dog has time to grab one of the @Pack[adventures.the-morning-is-overdue.pledges]. A second rings a bell.

        - slug: auction
          name: 4. The Auction
          text: |
            > Forty guild worthies sit with their hands carefully folded. The cage is on the rostrum. At the back stands a
            > barefoot figure in grey, whom nobody invited and nobody will look at.

            Play this only if the third bell rings. @Pack[adventures.the-morning-is-overdue.madam-usance] holds the gavel.
            She is far beyond the dogs in a fight, and would rather watch one. Her two
            @Pack[adventures.the-morning-is-overdue.guild-bravo]{Guild Bravos} are longing to oblige. The Lamplighters
            open at 1,000 coins.

            The @Pack[adventures.the-morning-is-overdue.cursite-monk] is the best weapon in the room.

            - **Start a quarrel.** [[/test CHA]] and a good insult, or [[/test DEX]] and a timely duck, gets a bravo to
              strike a Lamplighter. There is a small sound, and a pair of empty boots. In the stampede nobody watches the cage.
            - **Read the ticket.** [[/test INT]] shows that the pledge has a day to run. Said aloud, that halts the sale,
              and Usance will part with the bird to keep the matter quiet.
            - **Pull the hood.** Everyone who was not warned is dazzled for a round.
            - **Bid.** Nobody asks to see the money until the cage is in the winner's hands.

        - slug: roofs
          name: 5. The Roofs
          text: |
            > Crumb Street is a slot of night, three roofs away. The bird is getting hot. A crossbow bolt knocks the pot
            > off the chimney beside you, and a cheerful voice calls, "Evening, all. Is that my chicken?"

            @Pack[adventures.the-morning-is-overdue.rival-dog]{Sixpence} has 200 coins from the Lamplighters to see that
            the morning never gets home. She has brought a @Pack[adventures.the-morning-is-overdue.guild-bravo] for every
            two dogs, to witness it.

            - **Run.** Each roof takes a turn and a [[/test DEX]] or [[/test STR]] test; a failure loses the turn. The
              bird can be thrown, and resents it.
            - **Fight.** She leaves at half her HP. The bravos leave when she does.
            - **Deal.** She needs only to be seen killing a chicken. Any chicken.
            - **Drop to the street** and wave the toll receipt. The sergeant holds off all comers as far as the corner.

        - slug: morning-after
          name: Morning
          text: |
            > The hood comes off. Nine dawns arrive together, and every loaf on Crumb Street rises with a noise like
            > applause.

            Auntie Escrow pays, less her tenth. Then there is the ticket.

            | If the dogs | Then |
            | --- | --- |
            | Sold it to Bap | He pays with his mother's @Pack[adventures.the-morning-is-overdue.leech-glass-locket], and fears them. |
            | Showed it to the street | Bap is kneaded out of office. The dogs have a safe bed over the ovens for life. |
            | Sold the bird instead | The Lamplighters pay 600 coins. Crumb Street stays dark, and remembers. |
            | Lost the bird | It is to be strangled at the Lamplighters' feast tomorrow. Auntie pours a second cup. |

            Stealing a sunrise is interesting, so every dog who tried reaches @Pack[rules.guild-dogs.levels]{level 2}.
            Start a New Day. A card arrives from Madam Usance, who admires good work and has some: roll on
            @Pack[dogs-tables.jobs].
