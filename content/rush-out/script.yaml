cards:
  - hold: Point at the sorcerer, then at everyone else.
    pictures: [sorcerer, knight, dwarf]
    say: One of us is a sorcerer. The rest are heroes, running off with his treasure. The heroes win or lose together.
    rules: [rush-players, rush-goal]
  - hold: Hold up the two decks.
    pictures: [ordeal-deck, spell-deck]
    say: Each side has a deck. Empty yours first and you win the round. Two rounds win the game.
    rules: [rush-deck-wins, rush-rounds]
  - hold: Roll three dice, and put one on a matching symbol.
    pictures: [sword, then, troll]
    say: There are no turns. We all roll at once, as often as we like. Put matching dice on your side's cards. When a card is full, take the dice back, discard it and draw another.
    rules: [rush-no-turns, rush-place, rush-complete]
  - hold: Lift that die off again, and roll it.
    pictures: [troll, or, door]
    say: Your dice can be on only one card at a time. To switch, take them back and roll them again.
    rules: [rush-one-location, rush-take-back]
  - hold: Put two colours of dice on one card.
    pictures: [hero-die, second-die, not, third-die]
    say: Two heroes can share a card, but never three. So shout out what you need!
    rules: [rush-teamwork, rush-two-colours]
  - hold: Hold a Star beside a character, then beside a banner.
    pictures: [star, equals, knight]
    say: Heroes, your Star counts as the symbol on your character. Sorcerer, yours is any symbol in the banner of a face-up card.
    rules: [rush-hero-star, rush-sorcerer-star]
  - hold: Show each kind of Spell that is in this game's deck.
    pictures: [gust, curse, summons]
    say: The sorcerer's cards are Spells. A finished Spell can knock dice off a card, add to the heroes' deck, or move the dragon.
    rules: [rush-cast]
  - hold: If the dragon is in play, walk it along the heroes' cards.
    pictures: [dragon, then, ordeal-deck]
    say: The dragon blocks the card that it stands on. If it reaches the heroes' deck, the sorcerer wins. Stars on this tile push it back.
    rules: [rush-dragon-blocks, rush-dragon-wins, rush-dragon-tile]
  - hold: Put two Stars on a Knapsack, and turn its token over.
    pictures: [star, star, then, active]
    say: This is your Familiar. Two Stars on its tile make it Active. Heroes can give each other Stars. The sorcerer has two Familiars, and pays for each.
    rules: [rush-activate, rush-shared-knapsack, rush-coffer-one]
    extra: familiars
  - hold: Put the token on a card, then back on its tile, Inactive.
    pictures: [active, then, inactive]
    say: Play it whenever you like, as one of your dice. It is any face but a Star. When it comes off the card, it goes home Inactive.
    rules: [rush-use, rush-save-familiar, rush-wild, rush-familiar-returns]
    extra: familiars
  - hold: Hand the sorcerer the five dice.
    pictures: [sorcerer-die]
    say: This is a training game, so more rules will come later. We start when the sorcerer rolls. Ready?
    rules: [rush-training, rush-start]
    modes: [training]
  - hold: Open your rulebook at this scenario, and show the cards that it adds.
    pictures: [sorcerer-die]
    say: This scenario adds some rules of its own, which I will read out now. Then we start when the sorcerer rolls.
    rules: [rush-scenarios, rush-start]
    modes: [scenario]
later:
  - {
      when: Two heroes go for one space,
      pictures: [hero-die, or, second-die],
      say: The die that landed first stays.,
      rule: rush-same-space,
    }
  - {
      when: A Spell removes dice,
      pictures: [gust],
      say: 'Sorcerer, pick one card. Everything on it goes back to its owner.',
      rule: rush-remove-how-many,
    }
  - {
      when: A Spell adds a card,
      pictures: [curse],
      say: That Spell goes face down on top of the heroes' deck.,
      rule: rush-added-card,
    }
  - {
      when: The dragon lands on someone's dice,
      pictures: [dragon],
      say: 'They stay there. To play anywhere else, take them back.',
      rule: rush-dragon-dice,
    }
  - {
      when: A deck is nearly empty,
      pictures: [ordeal-deck],
      say: Drawing the last card wins. You need not complete it.,
      rule: rush-last-card,
    }
  - {
      when: A round ends,
      pictures: [trophy],
      say: Keep the score and your roles. Set everything else up afresh.,
      rule: rush-next-round,
    }
  - {
      when: A Familiar heads for a crowded card,
      pictures: [active, equals, hero-die],
      say: 'It counts as a colour, and two is the limit.',
      rule: rush-familiar-colour,
      extra: familiars,
    }
  - {
      when: A Familiar is out on a card,
      pictures: [not, knapsack],
      say: Its tile cannot be completed until it is home.,
      rule: rush-token-home,
      extra: familiars,
    }
  - {
      when: The sorcerer has both Familiars Active,
      pictures: [sorcerer-familiar, sorcerer-familiar],
      say: 'You may play both, but only on the same Spell.',
      rule: rush-both-one-card,
      extra: familiars,
    }
