- title: The race
  lines:
    - { pictures: [sorcerer-die], text: 'Start when the sorcerer rolls.', rule: rush-start }
    - {
        pictures: [again, hero-die],
        text: 'No turns. Reroll as often as you like.',
        rule: rush-no-turns,
      }
    - {
        pictures: [sword, then, troll],
        text: "Cover your side's cards with matching dice.",
        rule: rush-place,
      }
    - {
        pictures: [ordeal-deck, then, ghost],
        text: 'Card full? Apply it, take the dice, replace it.',
        rule: rush-complete,
      }
- title: Placing dice
  lines:
    - {
        pictures: [troll, or, door],
        text: 'All your dice on one card or tile.',
        rule: rush-one-location,
      }
    - {
        pictures: [hero-die, second-die, not, third-die],
        text: 'Two colours at most.',
        rule: rush-two-colours,
      }
    - { pictures: [key, then, again], text: 'Take a die back? Reroll it.', rule: rush-take-back }
    - {
        pictures: [star, equals, knight],
        text: "A hero's Star is their character's symbol.",
        rule: rush-hero-star,
      }
    - {
        pictures: [sorcerer-star, equals, banner],
        text: "The sorcerer's is any face-up banner's.",
        rule: rush-sorcerer-star,
      }
- title: Spells and the dragon
  lines:
    - {
        pictures: [gust, then, not, key],
        text: 'Knock dice off a card.',
        rule: rush-spell-remove-dice,
      }
    - {
        pictures: [curse, then, ordeal-deck],
        text: "Add a card to the heroes' deck.",
        rule: rush-spell-add-card,
      }
    - { pictures: [summons, then, dragon], text: 'Advance the dragon.', rule: rush-spell-dragon }
    - { pictures: [dragon, not, sword], text: 'No placing on its card.', rule: rush-dragon-blocks }
    - {
        pictures: [star, then, dragon-tile],
        text: 'Fill with Stars: it goes back a step.',
        rule: rush-dragon-tile,
      }
- title: Winning
  lines:
    - {
        pictures: [not, ordeal-deck, equals, trophy],
        text: "Draw your deck's last card.",
        rule: rush-last-card,
      }
    - {
        pictures: [dragon, then, ordeal-deck],
        text: 'The sorcerer wins if it gets there.',
        rule: rush-dragon-wins,
      }
    - { pictures: [trophy, trophy], text: 'Two rounds win the game.', rule: rush-rounds }
- title: Activating a Familiar
  lines:
    - { pictures: [star, star, then, active], text: 'Two Stars on your tile.', rule: rush-activate }
    - {
        pictures: [knapsack, plus, inactive],
        text: 'The token must be on the tile.',
        rule: rush-token-home,
      }
    - {
        pictures: [second-die, then, knapsack],
        text: 'Teammates may give Stars.',
        rule: rush-shared-knapsack,
      }
    - {
        pictures: [coffer, then, sorcerer-familiar],
        text: 'One Familiar for each two Stars.',
        rule: rush-coffer-one,
      }
    - {
        pictures: [star, star, then, again],
        text: 'Take the Stars back, and reroll.',
        rule: rush-stars-return,
      }
- title: Using a Familiar
  lines:
    - { pictures: [active], text: 'Play it at once, or save it.', rule: rush-save-familiar }
    - { pictures: [active, not, star], text: 'It is any face but a Star.', rule: rush-wild }
    - {
        pictures: [active, plus, key],
        text: 'It goes where your dice are.',
        rule: rush-familiar-location,
      }
    - {
        pictures: [active, equals, hero-die],
        text: 'It counts as a colour.',
        rule: rush-familiar-colour,
      }
    - {
        pictures: [active, then, inactive],
        text: 'However it comes off, it goes home Inactive.',
        rule: rush-familiar-returns,
      }
