- title: Figures
  pieces:
    - {
        id: king,
        name: Demon King,
        line: 'Moves first on every turn, to his space with the number thrown.',
        rule: key-king-moves,
      }
    - { id: seat-0, name: Blue Adventurer, line: One player’s figure., rule: key-pawn-colours }
    - { id: seat-1, name: Green Adventurer, line: One player’s figure., rule: key-pawn-colours }
    - { id: seat-2, name: Purple Adventurer, line: One player’s figure., rule: key-pawn-colours }
    - { id: seat-3, name: Red Adventurer, line: One player’s figure., rule: key-pawn-colours }
    - { id: seat-4, name: Brown Adventurer, line: One player’s figure., rule: key-pawn-colours }
    - { id: seat-5, name: Grey Adventurer, line: One player’s figure., rule: key-pawn-colours }
- title: The die
  pieces:
    - {
        id: die-1,
        name: Throw of 1,
        line: Move 1. It also frees you from a dungeon.,
        rule: key-dungeon-escape,
      }
    - {
        id: die-2,
        name: Throw of 2,
        line: 'The Demon King goes to his 2, and you move 2.',
        rule: key-turn,
      }
    - {
        id: die-3,
        name: Throw of 3,
        line: 'The Demon King goes to his 3, and you move 3.',
        rule: key-turn,
      }
    - {
        id: die-4,
        name: Throw of 4,
        line: 'The Demon King goes to his 4, and you move 4.',
        rule: key-turn,
      }
    - {
        id: die-5,
        name: Throw of 5,
        line: 'The Demon King goes to his 5, and you move 5.',
        rule: key-turn,
      }
    - {
        id: die-6,
        name: Throw of 6,
        line: 'The Demon King goes to his 6, and you move 6.',
        rule: key-turn,
      }
    - {
        id: die-7,
        name: Throw of 7,
        line: 'The Demon King goes to his 7, and you move 7.',
        rule: key-turn,
      }
    - {
        id: die-8,
        name: Throw of 8,
        line: Move 8. It also frees you from a dungeon.,
        rule: key-dungeon-escape,
      }
- title: Spaces
  pieces:
    - {
        id: start,
        name: Start,
        line: Get back here with the Key and a second Treasure.,
        rule: key-win,
      }
    - { id: long, name: Long space, line: Step 1 on the way out of Start., rule: key-first-space }
    - { id: track, name: Track, line: One step of your move., rule: key-full-count }
    - {
        id: king-space,
        name: Demon King’s space,
        line: He lands here when a turn opens with its number.,
        rule: key-king-moves,
      }
    - {
        id: near,
        name: Pink space,
        line: 'On our map, a space within his reach.',
        rule: key-our-king-spaces,
      }
    - {
        id: white-dagger,
        name: White Dagger,
        line: 'Stop, and face the hazard now.',
        rule: key-white-dagger,
      }
    - {
        id: black-dagger,
        name: Black Dagger,
        line: 'Stop and fight, if you want to go in.',
        rule: key-black-dagger,
      }
    - { id: dungeon, name: Dungeon, line: Three tries at a 1 or an 8., rule: key-dungeon-escape }
    - { id: whirlpool, name: Whirlpool, line: Jump in to fold the board., rule: key-whirlpool }
    - {
        id: anchor,
        name: Anchor space,
        line: Where our fold may set you down.,
        rule: key-handbook-fold,
      }
    - {
        id: bank,
        name: Moat bank,
        line: Only for climbing out of the Demon Castle’s moat.,
        rule: key-demon-castle,
      }
    - {
        id: wizard,
        name: Wizard of Plenty,
        line: 'Returns your Equipment, and offers lost Treasure.',
        rule: key-wizard,
      }
- title: Key Locations
  pieces:
    - { id: banshee, name: Banshee Towers, line: Hides one gold card., rule: key-locations }
    - { id: ice, name: Ice Palace, line: Hides one gold card., rule: key-locations }
    - { id: temple, name: Temple of Martyrs, line: Hides one gold card., rule: key-locations }
    - { id: castle, name: Demon Castle, line: Hides one gold card., rule: key-locations }
    - { id: tower, name: Evil Tower, line: Hides one gold card., rule: key-locations }
    - { id: island, name: Island Fortress, line: Hides one gold card., rule: key-locations }
- title: Treasure
  pieces:
    - {
        id: holder,
        name: Treasure Card Holder,
        line: Hides one gold card. Its title names a Key Location.,
        rule: key-hide-treasure,
      }
    - { id: key, name: Key, line: Nobody can win without it., rule: key-the-key }
    - { id: chalice, name: Chalice, line: Wins with the Key., rule: key-chalice }
    - { id: crown, name: Crown of Glory, line: Wins with the Key., rule: key-crown }
    - { id: ring, name: Ring of Power, line: Wins with the Key., rule: key-ring-of-power }
    - { id: runesword, name: Runesword, line: Wins with the Key., rule: key-runesword }
    - {
        id: cobra,
        name: Cobra,
        line: Leave it at the Snake Pit before you can win.,
        rule: key-cobra,
      }
- title: Equipment
  pieces:
    - { id: axe, name: Axe, line: You start with one., rule: key-axe }
    - { id: fire, name: Fire, line: You start with one., rule: key-fire }
    - { id: food, name: Food, line: You start with one., rule: key-food }
    - { id: hook, name: Grappling Hook, line: You start with one., rule: key-grappling-hook }
    - { id: net, name: Net, line: You start with one., rule: key-net }
    - { id: rope, name: Rope, line: You start with one., rule: key-rope }
    - { id: shield, name: Shield, line: You start with one., rule: key-shield }
    - { id: sword, name: Sword, line: You start with one., rule: key-sword }
- title: Other pieces
  pieces:
    - { id: monster, name: Monster card, line: Draw one to enter a Key Location., rule: key-fight }
    - {
        id: magic,
        name: Deep Magic card,
        line: Stops a rival opening the board.,
        rule: key-deep-magic,
      }
    - {
        id: section,
        name: Bridge section,
        line: One of six. See your Hazard Handbook.,
        rule: key-evil-tower-bridge,
      }
    - { id: tray, name: Discard tray, line: Lost and used cards go here., rule: key-discards }
- title: Our hazards
  pieces:
    - { id: rat-pit, name: Rat Pit, line: Your Rope helps., rule: key-handbook-rat-pit }
    - {
        id: giants-bridge,
        name: Giant’s Bridge,
        line: Your Food helps.,
        rule: key-handbook-giants-bridge,
      }
    - { id: snake-pit, name: Snake Pit, line: Your Fire helps., rule: key-handbook-snake-pit }
    - { id: ice-bridge, name: Ice Bridge, line: Your Axe helps., rule: key-handbook-ice-bridge }
    - {
        id: spiders-web,
        name: Spider’s Web,
        line: Your Sword helps.,
        rule: key-handbook-spiders-web,
      }
    - {
        id: wild-boar,
        name: Wild Boar,
        line: Your Food buys a way past.,
        rule: key-handbook-wild-boar,
      }
    - { id: tiger-pit, name: Tiger Pit, line: Your Net helps., rule: key-handbook-tiger-pit }
    - {
        id: sinking-sands,
        name: Sinking Sands,
        line: Your Rope helps.,
        rule: key-handbook-sinking-sands,
      }
    - {
        id: demons-moat,
        name: Demon’s Moat,
        line: Your Grappling Hook helps.,
        rule: key-handbook-demons-moat,
      }
    - {
        id: ring-of-stones,
        name: Ring of Stones,
        line: No card helps.,
        rule: key-handbook-ring-of-stones,
      }
    - {
        id: lava-geysers,
        name: Lava Geysers,
        line: Your Shield buys a way past.,
        rule: key-handbook-lava-geysers,
      }
    - {
        id: evil-tower-bridge,
        name: Evil Tower Bridge,
        line: Your Axe helps.,
        rule: key-handbook-evil-tower-bridge,
      }
    - {
        id: magic-rainbow,
        name: Magic Rainbow,
        line: No card helps.,
        rule: key-handbook-magic-rainbow,
      }
    - {
        id: tidal-stones,
        name: Tidal Stones,
        line: Your Grappling Hook helps.,
        rule: key-handbook-tidal-stones,
      }
- title: Our monsters
  pieces:
    - {
        id: alien-stalker,
        name: Alien Stalker,
        line: Your Net helps.,
        rule: key-monster-alien-stalker,
      }
    - {
        id: barrow-wight,
        name: Barrow Wight,
        line: Your Fire helps.,
        rule: key-monster-barrow-wight,
      }
    - {
        id: bog-troll,
        name: Bog Troll,
        line: Your Food buys a way past.,
        rule: key-monster-bog-troll,
      }
    - {
        id: bone-archer,
        name: Bone Archer,
        line: Your Shield helps.,
        rule: key-monster-bone-archer,
      }
    - {
        id: cave-cyclops,
        name: Cave Cyclops,
        line: Your Sword helps.,
        rule: key-monster-cave-cyclops,
      }
    - {
        id: cinder-drake,
        name: Cinder Drake,
        line: Your Shield helps.,
        rule: key-monster-cinder-drake,
      }
    - {
        id: clockwork-knight,
        name: Clockwork Knight,
        line: Your Axe helps.,
        rule: key-monster-clockwork-knight,
      }
    - { id: crypt-mummy, name: Crypt Mummy, line: Your Fire helps., rule: key-monster-crypt-mummy }
    - {
        id: demonic-dwarf,
        name: Demonic Dwarf,
        line: Your Axe helps.,
        rule: key-monster-demonic-dwarf,
      }
    - {
        id: flying-werewolf,
        name: Flying Werewolf,
        line: Your Net helps.,
        rule: key-monster-flying-werewolf,
      }
    - { id: frost-ogre, name: Frost Ogre, line: Your Fire helps., rule: key-monster-frost-ogre }
    - {
        id: gargantuan-cockroach,
        name: Gargantuan Cockroach,
        line: Your Food buys a way past.,
        rule: key-monster-gargantuan-cockroach,
      }
    - {
        id: gloom-harpy,
        name: Gloom Harpy,
        line: Your Grappling Hook helps.,
        rule: key-monster-gloom-harpy,
      }
    - {
        id: goblin-cutpurse,
        name: Goblin Cutpurse,
        line: Your Rope helps.,
        rule: key-monster-goblin-cutpurse,
      }
    - {
        id: granite-golem,
        name: Granite Golem,
        line: Your Axe helps.,
        rule: key-monster-granite-golem,
      }
    - {
        id: hollow-headsman,
        name: Hollow Headsman,
        line: Your Sword helps.,
        rule: key-monster-hollow-headsman,
      }
    - {
        id: insectoid-witch,
        name: Insectoid Witch,
        line: Your Net helps.,
        rule: key-monster-insectoid-witch,
      }
    - { id: marsh-hydra, name: Marsh Hydra, line: Your Sword helps., rule: key-monster-marsh-hydra }
    - {
        id: maze-minotaur,
        name: Maze Minotaur,
        line: Your Rope helps.,
        rule: key-monster-maze-minotaur,
      }
    - {
        id: mirror-medusa,
        name: Mirror Medusa,
        line: Your Shield helps.,
        rule: key-monster-mirror-medusa,
      }
    - { id: moat-kraken, name: Moat Kraken, line: Your Axe helps., rule: key-monster-moat-kraken }
    - {
        id: putrid-poltergeist,
        name: Putrid Poltergeist,
        line: Your Grappling Hook helps.,
        rule: key-monster-putrid-poltergeist,
      }
    - {
        id: rafter-vampire,
        name: Rafter Vampire,
        line: Your Grappling Hook helps.,
        rule: key-monster-rafter-vampire,
      }
    - {
        id: riddling-sphinx,
        name: Riddling Sphinx,
        line: Your Food helps.,
        rule: key-monster-riddling-sphinx,
      }
    - {
        id: rust-scorpion,
        name: Rust Scorpion,
        line: Your Shield buys a way past.,
        rule: key-monster-rust-scorpion,
      }
    - {
        id: shrieking-banshee,
        name: Shrieking Banshee,
        line: Your Fire helps.,
        rule: key-monster-shrieking-banshee,
      }
    - {
        id: strangling-vine,
        name: Strangling Vine,
        line: Your Sword helps.,
        rule: key-monster-strangling-vine,
      }
    - {
        id: three-headed-hound,
        name: Three-Headed Hound,
        line: Your Food buys a way past.,
        rule: key-monster-three-headed-hound,
      }
    - {
        id: voodoo-specter,
        name: Voodoo Specter,
        line: Your Rope helps.,
        rule: key-monster-voodoo-specter,
      }
    - {
        id: wailing-gargoyle,
        name: Wailing Gargoyle,
        line: Your Grappling Hook helps.,
        rule: key-monster-wailing-gargoyle,
      }
