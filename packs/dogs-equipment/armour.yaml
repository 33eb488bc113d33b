- slug: light-armour
  name: Light Armour
  type: armour
  icon: leather-armor
  folder: Armour
  system:
    description:
      value: <p>Boiled leather or a well-padded coat. It gives 2 AC and leaves a nimble wearer free to add DEX above 16.</p>
    tier: light
    snails: 1
    penalty: 0

- slug: medium-armour
  name: Medium Armour
  type: armour
  icon: chain-mail
  folder: Armour
  system:
    description:
      value: <p>Mail or scales with the last owner's badge prised off. It gives 4 AC. By our ruling it takes 2 off STR and DEX tests.</p>
    tier: medium
    snails: 3
    penalty: 2

- slug: heavy-armour
  name: Heavy Armour
  type: armour
  icon: breastplate
  folder: Armour
  system:
    description:
      value: <p>Plate from chin to shin, audible a street away. It gives 5 AC, and a mighty wearer adds STR above 16. By our ruling it takes 4 off STR and DEX tests.</p>
    tier: heavy
    snails: 5
    penalty: 4

- slug: shield
  name: Shield
  type: armour
  icon: round-shield
  folder: Armour
  system:
    description:
      value: <p>Planks and a boss, carried in one hand. It gives 1 AC, and a watchful bearer adds WIS above 16.</p>
    tier: shield
    snails: 0
    penalty: 0

- slug: great-shield
  name: Great Shield
  type: armour
  icon: roman-shield
  folder: Armour
  system:
    description:
      value: <p>Most of a door, carried in one hand. It gives 2 AC, and a watchful bearer adds WIS above 16.</p>
    tier: greatShield
    snails: 2
    penalty: 0
