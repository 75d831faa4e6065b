- title: The whole base game
  text: >-
    The leaflet covers only the Familiars add-on. It recalls a few limits on placing dice, but gives
    no goal, player count, timing or ending. We took those from reviews.
  rules: [rush-goal, rush-players, rush-no-turns, rush-complete, rush-deck-wins, rush-our-game]
- title: Where the reviews are thin
  text: >-
    One review allows a lone hero, and the others need at least two. Only one describes the
    sorcerer's Star, and only one says that each Ordeal wants a single kind of symbol. The list of
    the box's contents was cut short.
  rules: [rush-players, rush-sorcerer-star, rush-card-symbols, rush-components]
- title: Die faces and cards
  text: >-
    The leaflet names only the Star, and one review a sword. We found no list of the faces, of each
    character's symbol, or of what each card asks for. Read them from your own pieces. We
    designed our own to play here.
  rules:
    [
      rush-dice-count,
      rush-setup-character,
      rush-card-symbols,
      rush-card-size,
      rush-die-faces,
      rush-characters,
      rush-ordeal-mix,
      rush-spell-mix,
    ]
- title: Training games and scenarios
  text: >-
    We do not know which cards make up each deck, whether that changes with the player count, or in
    which game each rule first appears. The same goes for the use of Equipment and Scroll cards.
  rules:
    [rush-training, rush-scenarios, rush-face-up, rush-equipment, rush-scrolls, rush-deck-sizes]
- title: Exactly what Spells do
  text: >-
    Reviews outline three Spells, and disagree on how many dice one of them removes. Two more
    Spells, and Experience, are known to us only from before the game's release. The previews
    differ on whom a forbidden symbol binds, and do not say how to lift it, how wounds heal or what
    Experience costs.
  rules:
    [rush-remove-how-many, rush-added-card, rush-spell-forbid, rush-spell-wound, rush-experience]
- title: The dragon's path and tile
  text: >-
    Nothing that we read says where the dragon starts, what becomes of dice under it, or how many
    dice it takes to push it back. That those dice are Stars comes from before the game's release.
  rules: [rush-dragon-path, rush-dragon-dice, rush-dragon-back, rush-dragon-tile, rush-dragon-stars]
- title: The moment of winning
  text: >-
    The accounts do not settle whether face-up cards must be cleared, and only one says that a game
    lasts more than one round.
  rules: [rush-last-card, rush-rounds, rush-photo-finish]
- title: Loose ends about Familiars
  text: >-
    The leaflet does not say what becomes of the two Stars, whether an Active Familiar's tile can be
    filled again, whether a Familiar may start a card, or how Spells treat Familiars.
  rules:
    [
      rush-familiar-alone,
      rush-stars-return,
      rush-already-active,
      rush-familiar-spells,
      rush-familiar-own-colour,
    ]
- title: Which side of a token is which
  text: >-
    The text that we worked from had lost its pictures, so we cannot describe the Active and
    Inactive sides. Look for the symbol in the Setup section of your printed leaflet.
  rules: [rush-setup-familiars]
- title: Playing on a screen
  text: >-
    The real game has no turns and no bots. The relaxed game and the bots' reaction times are ours.
  rules: [rush-relaxed, rush-bot-speed]
