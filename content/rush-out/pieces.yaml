- title: Dice
  pieces:
    - {
        id: hero-die,
        name: A hero's dice,
        line: 'Each hero has 3, in one colour.',
        rule: rush-dice-count,
      }
    - {
        id: second-die,
        name: A second hero's dice,
        line: Two colours may share a card or tile.,
        rule: rush-two-colours,
      }
    - {
        id: third-die,
        name: A third hero's dice,
        line: A third colour may never join them.,
        rule: rush-two-colours,
      }
    - {
        id: sorcerer-die,
        name: The sorcerer's dice,
        line: The sorcerer has 5.,
        rule: rush-dice-count,
      }
    - {
        id: star,
        name: A hero's Star,
        line: Counts as the symbol on your character.,
        rule: rush-hero-star,
      }
    - {
        id: sorcerer-star,
        name: The sorcerer's Star,
        line: Counts as any symbol in a face-up card's banner.,
        rule: rush-sorcerer-star,
      }
    - { id: sword, name: Sword, line: Covers a Sword., rule: rush-die-faces }
    - { id: shield, name: Shield, line: Covers a Shield., rule: rush-die-faces }
    - { id: key, name: Key, line: Covers a Key., rule: rush-die-faces }
    - { id: torch, name: Torch, line: Covers a Torch., rule: rush-die-faces }
    - { id: potion, name: Potion, line: Covers a Potion., rule: rush-die-faces }
- title: Players
  pieces:
    - {
        id: sorcerer,
        name: Sorcerer,
        line: Plays alone against all the heroes.,
        rule: rush-players,
      }
    - { id: knight, name: Knight, line: This hero's Star is a Sword., rule: rush-characters }
    - { id: dwarf, name: Dwarf, line: This hero's Star is a Shield., rule: rush-characters }
    - { id: thief, name: Thief, line: This hero's Star is a Key., rule: rush-characters }
    - { id: ranger, name: Ranger, line: This hero's Star is a Torch., rule: rush-characters }
- title: Ordeals
  pieces:
    - {
        id: ordeal-deck,
        name: Ordeal deck,
        line: The cards that the heroes share.,
        rule: rush-decks,
      }
    - { id: troll, name: Troll, line: Needs Swords., rule: rush-ordeal-mix }
    - { id: trap, name: Trap, line: Needs Shields., rule: rush-ordeal-mix }
    - { id: door, name: Door, line: Needs Keys., rule: rush-ordeal-mix }
    - { id: ghost, name: Ghost, line: Needs Torches., rule: rush-ordeal-mix }
    - { id: spider, name: Spider, line: Needs Potions., rule: rush-ordeal-mix }
    - {
        id: big-ordeal,
        name: A big Ordeal,
        line: 'Needs more dice than one hero has, so pair up.',
        rule: rush-teamwork,
      }
- title: Spells
  pieces:
    - { id: spell-deck, name: Spell deck, line: The sorcerer's cards., rule: rush-decks }
    - {
        id: gust,
        name: Spell that removes dice,
        line: Knocks the heroes' dice off an unfinished card.,
        rule: rush-spell-remove-dice,
      }
    - {
        id: curse,
        name: Spell that adds a card,
        line: Makes the heroes' deck one card longer.,
        rule: rush-spell-add-card,
      }
    - {
        id: summons,
        name: Spell that moves the dragon,
        line: Sends it towards the heroes' deck.,
        rule: rush-spell-dragon,
      }
    - {
        id: banner,
        name: Banner,
        line: Shows a symbol that the sorcerer's Star can be.,
        rule: rush-sorcerer-star,
      }
- title: Dragon and trophies
  pieces:
    - {
        id: dragon,
        name: Dragon,
        line: No dice can go on the card that it stands on.,
        rule: rush-dragon-blocks,
      }
    - {
        id: dragon-tile,
        name: Dragon tile,
        line: Heroes fill it with Stars to push the dragon back a step.,
        rule: rush-dragon-tile,
      }
    - { id: trophy, name: A round won, line: Two win the game., rule: rush-rounds }
- title: Familiars
  pieces:
    - {
        id: knapsack,
        name: Knapsack,
        line: A hero's tile. Two Stars on it activate its Familiar.,
        rule: rush-activate,
      }
    - {
        id: coffer,
        name: Coffer,
        line: The sorcerer's tile. Two Stars activate one of its two Familiars.,
        rule: rush-coffer-one,
      }
    - {
        id: inactive,
        name: Inactive Familiar,
        line: 'How every Familiar starts, on its own tile.',
        rule: rush-setup-familiars,
      }
    - { id: active, name: Active Familiar, line: Covers any symbol but a Star., rule: rush-wild }
    - {
        id: sorcerer-familiar,
        name: The sorcerer's Familiar,
        line: One of two. Both may be played together.,
        rule: rush-both-familiars,
      }
