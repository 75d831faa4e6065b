- key: faces
  title: Die faces
  about: The six faces of every die. Let one of our symbols stand for each of yours.
  rules: [rush-die-faces]
  fields:
    faces.*: { title: Face, labels: { star: Star } }
- key: characters
  title: Characters
  about: The symbol that each hero's Star stands for, in seat order.
  rules: [rush-characters]
  fields:
    characters: { itemTitles: [Knight, Dwarf, Thief, Ranger] }
- key: ordeals
  title: Ordeal cards
  about: The symbols that each card asks for, and the symbol in its banner if it has one.
  rules: [rush-ordeal-mix]
  labels: { needs: Symbols }
  fields:
    ordeals.*: Ordeal
    needs.*: Symbol
- key: spells
  title: Spell cards
  about: The symbols, banner and effect of each card. A Gust removes dice, a Curse adds a card and a Summons advances the dragon.
  rules: [rush-spell-mix]
  labels: { needs: Symbols, dragon: Summons }
  fields:
    spells.*: Spell
    needs.*: Symbol
    effect: { labels: { gust: Gust, curse: Curse } }
- key: decks
  title: Deck sizes
  about: The cards in each deck, besides the three face up. The rows are for 2, 3 and 4 heroes.
  rules: [rush-deck-sizes]
  labels: { heroes: Ordeals, sorcerer: Spells }
  fields:
    relaxed: &heroes { itemTitles: [2 heroes, 3 heroes, 4 heroes] }
    realTime: *heroes
- key: dragonStars
  title: The Dragon tile
  about: How many Stars push the dragon back one step.
  rules: [rush-dragon-stars]
- key: reactions
  title: The bots' reactions
  about: The milliseconds that a bot takes to move again in real time, at the normal pace. These are not in any box, so set them to suit you.
  rules: [rush-bot-speed]
  labels: { roll: After a roll, other: After any other move }
