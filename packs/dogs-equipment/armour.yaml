- slug: light-armour
  name: Light Armour
  type: armour
  icon: leather-armor
  folder: Armour
  description: Boiled leather or a well-padded coat. It gives 2 AC and leaves a nimble wearer free to add DEX above 16.
  system:
    tier: light

- slug: medium-armour
  name: Medium Armour
  type: armour
  icon: chain-mail
  folder: Armour
  description: Mail or scales with the last owner's badge prised off. It gives 4 AC. By our ruling it takes 2 off STR and DEX tests.
  system:
    tier: medium

- slug: heavy-armour
  name: Heavy Armour
  type: armour
  icon: breastplate
  folder: Armour
  description: Plate from chin to shin, audible a street away. It gives 5 AC, and a mighty wearer adds STR above 16. By our ruling it takes 4 off STR and DEX tests.
  system:
    tier: heavy

- slug: shield
  name: Shield
  type: armour
  icon: round-shield
  folder: Armour
  description: Planks and a boss, carried in one hand. It gives 1 AC, and a watchful bearer adds WIS above 16.
  system:
    tier: shield

- slug: great-shield
  name: Great Shield
  type: armour
  icon: roman-shield
  folder: Armour
  description: Most of a door, carried in one hand. It gives 2 AC, and a watchful bearer adds WIS above 16.
  system:
    tier: greatShield
