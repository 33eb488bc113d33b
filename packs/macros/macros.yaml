- slug: referee-screen
  name: Referee Screen
  icon: chess-rook
  folder: For the GM
  command: await game.system.api.openRefereeScreen();
- slug: opponents
  name: Make Opponents
  icon: minions
  folder: For the GM
  command: await game.system.api.openOpponents();
- slug: welcome
  name: Choose the Game
  icon: open-book
  folder: For the GM
  command: await game.system.api.openWelcome();
- slug: self-check
  name: Self-check
  icon: checklist
  folder: For the GM
  command: |
    await game.system.api.selfCheck();

- slug: random-toad
  name: Random Toad
  icon: frog
  folder: Gully Toads
  command: await game.system.api.createCharacter("toads");
- slug: build-toad
  name: Build a Toad
  icon: frog-prince
  folder: Gully Toads
  command: await game.system.api.openBuilder("toads");
- slug: random-monster
  name: Random Monster
  icon: monster-grasp
  folder: Gully Toads
  command: await game.system.api.createOpponents("toads");
- slug: blind-seek
  name: Ask for a Blind Seek
  icon: blindfold
  folder: Gully Toads
  command: |
    await game.system.api.askForTest("seek", { mode: "blind" });
- slug: encounter
  name: Encounter Check
  icon: dungeon-gate
  folder: Gully Toads
  command: |
    await game.system.api.actions.encounter();
- slug: reaction
  name: Reaction Roll
  icon: drama-masks
  folder: Gully Toads
  command: |
    await game.system.api.actions.reaction();
- slug: downtime
  name: Downtime
  icon: campfire
  folder: Gully Toads
  command: |
    await game.system.api.openDowntime();
- slug: deadline
  name: The Deadline
  icon: burning-meteor
  folder: Gully Toads
  command: |
    await game.system.api.openCalendar();

- slug: random-dog
  name: Random Dog
  icon: hound
  folder: Guild Dogs
  command: await game.system.api.createCharacter("dogs");
- slug: build-dog
  name: Build a Dog
  icon: sitting-dog
  folder: Guild Dogs
  command: await game.system.api.openBuilder("dogs");
- slug: three-guards
  name: Three Guards
  icon: guards
  folder: Guild Dogs
  command: await game.system.api.importStatLines("Guard x3, level 2, medium, sword");
- slug: new-day
  name: New Day
  icon: sunrise
  folder: Guild Dogs
  command: |
    await game.system.api.actions.newDay();
- slug: price-tool
  name: Price a Tool
  icon: two-coins
  folder: Guild Dogs
  command: |
    await game.system.api.actions.quotePrice({ category: "tool" });
