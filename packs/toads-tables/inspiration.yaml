- slug: names
  name: Toad Names
  icon: frog
  folder: Inspiration
  description: Names from somewhere that is not quite Earth. _Our addition to the game._
  results:
    - name: Ablative
    - name: Amble Orrow
    - name: Bracken Tull
    - name: Brume
    - name: Cairn Ossery
    - name: Cess Marrowby
    - name: Dative
    - name: Dunnock Vey
    - name: Eft
    - name: Ember Halloo
    - name: Fallow Quill
    - name: Fennick Dray
    - name: Gannet Sool
    - name: Gloam
    - name: Haar
    - name: Hesper Knoll
    - name: Ilex Tarn
    - name: Issop
    - name: Jessamy Crake
    - name: Kelder
    - name: Lorn Pellam
    - name: Marl
    - name: Mizzle
    - name: Natter Jack
    - name: Nessock
    - name: Oriel Fenn
    - name: Pell Umber
    - name: Quarrel
    - name: Rill Tansy
    - name: Sedge Harrow
    - name: Sile
    - name: Tarrow Wend
    - name: Ullage
    - name: Vesper Loam
    - name: Withy
    - name: Yarrow Skell

- slug: reasons
  name: Reasons to Be a Toad
  icon: think
  folder: Inspiration
  description: Why you go down while others wait. You need not tell anyone. _Our addition to the game._
  results:
    - name: My daughter is due in February.
    - name: I saw the first comet a year early, and told nobody.
    - name: It was this or the gallows, and the gallows had a queue.
    - name: My brother went through a door. I mean to find which.
    - name: I sold places in a world that I have not found yet.
    - name: I carry the last seed of every apple in our valley.
    - name: I shut the cellar while people were still knocking.
    - name: Someone is paying me to see that one door stays shut.
    - name: I have never been any use, and time is getting short.
    - name: I promised my mother a grave that will last.
    - name: I dream of one particular shore, every night.
    - name: I cannot bear to look at the sky.
    - name: Forty schoolchildren think that I know what I am doing.
    - name: I was dying anyway. Now I have company.
    - name: One of my companions ruined me, and has forgotten my face.
    - name: I want a whole world named after me.
    - name: My god went quiet. I think it left first.
    - name: I came here through a door, and this is my second ending.
    - name: I am in love with another toad, who has not noticed.
    - name: I drew the short straw. I had cut it myself.

- slug: creatures
  name: Creatures
  icon: eyestalk
  folder: Inspiration
  description: A name for a monster whose numbers you have just rolled. _Our addition to the game._
  results:
    - name: Ash Badger
    - name: Blind Drover
    - name: Cellar Eel
    - name: Chalk Wight
    - name: Cinder Hare
    - name: Clinker Crab
    - name: Drip Lurker
    - name: Glass Adder
    - name: Grave Newt
    - name: Hollow Ewe
    - name: Lantern Pike
    - name: Marrow Wasp
    - name: Mire Stag
    - name: Pale Burrower
    - name: Root Hag
    - name: Rubble Ape
    - name: Shale Creeper
    - name: Soot Owl
    - name: Star-Sick Boar
    - name: Well Crawler

- slug: tragedies-october
  name: "Tragedies: October"
  icon: comet-spark
  folder: Tragedies
  description: The first new moon. It happens to other people, a long way off. _Our addition to the game._
  results:
    - { name: The salt ships stop, text: "The port that sent them is now a perfectly round bay." }
    - { name: A second sunset, text: "It glows in the north all night. By morning the washing is grey with ash." }
    - { name: The geese come back, text: "They flew south a month ago. There is no south." }
    - {
        name: The observatory closes,
        text: "The astronomers check their sums, pay their servants and walk into the sea.",
      }

- slug: tragedies-november
  name: "Tragedies: November"
  icon: fragmented-meteor
  folder: Tragedies
  description: The second new moon. You know the names of the places now. _Our addition to the game._
  results:
    - { name: The capital burns, text: "Its people fill every road, and have heard that toads know a way out." }
    - { name: The river turns round, text: "It runs uphill towards a crater, and takes the mills with it." }
    - { name: Glass rain, text: "An hour of it shreds the winter wheat and every beast left out of doors." }
    - { name: The army comes home, text: "It has no officers, no pay and a list of dungeons to seize." }

- slug: tragedies-december
  name: "Tragedies: December"
  icon: burning-meteor
  folder: Tragedies
  description: The third new moon. You can see it from your roof. _Our addition to the game._
  results:
    - { name: The market town goes under, text: "Its bell can be heard for three days, further down each time." }
    - { name: Noon fails, text: "Dust closes over the sun. Things from the dungeons no longer wait for night." }
    - { name: The cough arrives, text: "It glitters. Whoever sleeps in the open wakes with a persistent wound of 2." }
    - { name: The mountain moves, text: "It now stands on the road to the next dungeon, and on the inn." }

- slug: tragedies-january
  name: "Tragedies: January"
  icon: meteor-impact
  folder: Tragedies
  description: The fourth new moon. It happens to people you know. _Our addition to the game._
  results:
    - { name: The granary is struck, text: "There is food for half the camp. The toads are asked which half." }
    - { name: The high street splits, text: "Each player names someone who lived on the far side of the crack." }
    - { name: The healer gives up, text: "She leaves her bag on a toad's doorstep, and footprints out onto the ice." }
    - { name: Something comes back, text: "It walked out of a door that the toads opened, and it has found the camp." }

- slug: tragedies-february
  name: "Tragedies: February"
  icon: evil-moon
  folder: Tragedies
  description: The fifth new moon. It happens to you. _Our addition to the game._
  results:
    - { name: Home is a crater, text: "Each player names the one thing that was carried out in time." }
    - { name: The moon breaks, text: "The sea comes inland a mile a day, and fills the dungeons from the bottom." }
    - { name: The ground lets go, text: "Pebbles rise, then slates, then children. Everyone goes roped together." }
    - { name: A reason is lost, text: "Whatever one toad has been doing all this for lies under the rubble, calling." }

- slug: tragedies-end
  name: "Tragedies: The End"
  icon: earth-crack
  folder: Tragedies
  description: The sixth new moon, as seen through an open door. _Our addition to the game._
  results:
    - { name: White, text: "For one breath the doorway casts shadows a mile long. Then it shows stars." }
    - { name: In pieces, text: "The hills drift apart like ice on a pond, some with their lamps still lit." }
    - { name: Quietly, text: "Snow blows through the door for a week. It is warm, and it is not snow." }
    - { name: With a knock, text: "A day after everything is gone, someone on the other side asks to come in." }
