cards:
  - hold: Hold up a round card, monster side out.
    pictures: [shlob]
    say: A giant spider has moved into the castle. Her name is Shlob. The first of us to beat her wins.
    rules: [patatrap-goal, patatrap-shlob]
    modes: [shlob]
  - hold: Hold up a round card, monster side out.
    say: This monster has moved into the castle. The first of us to beat it wins.
    rules: [patatrap-goal]
    modes: [other]
  - hold: Show the cards of all five monsters.
    say: We will chase five monsters out of this castle, one after another. Their cards and any coins are points, and the most points wins.
    rules: [patatrap-great-adventure, patatrap-scoring]
    modes: [great-adventure]
  - hold: Turn a card over, and hold the matching Item beside it.
    pictures: [card-sword, plus, sword]
    say: Each card asks for one Item. If you have it, you pay it and keep the card. Win three cards and the monster runs away.
    rules: [patatrap-attack, patatrap-win]
  - hold: Point at the ring of trapdoors.
    pictures: [door-closed]
    say: We start with nothing. The Items are under these trapdoors, and so are some tricks. Watch what everyone finds, and remember where it was!
    rules: [patatrap-goal, patatrap-open-trapdoor]
  - hold: Roll the dice, and show each choice with a finger.
    pictures: [white-2, yellow-1]
    say: On your turn, roll both dice. Move clockwise by this one, or that one, or both added up. Count only closed trapdoors. Open the one you land on, and do what it shows.
    rules: [patatrap-choose-dice, patatrap-skip-open, patatrap-turn]
  - hold: Turn your Familiar over, then show the wake symbol.
    pictures: [awake, then, asleep]
    say: Bad roll? Put your Familiar to sleep and roll again. It stays asleep until the yellow die shows this.
    rules: [patatrap-reroll, patatrap-wake]
  - hold: Walk a pawn up the stairs.
    pictures: [stairs]
    say: When you have some Items, climb the stairs. You need no exact roll. Up there you keep drawing cards, in secret, until you win or meet one that you cannot pay.
    rules: [patatrap-stairs, patatrap-clash-draw, patatrap-keep-drawing]
  - hold: Drop the pawn at the entrance.
    pictures: [entrance]
    say: Then you are thrown back here, but you keep the cards that you won. Now, who saw a spider last? You start.
    rules: [patatrap-ejected, patatrap-first-player]
later:
  - {
      when: Someone opens Gesundheit!,
      pictures: [door-gesundheit],
      say: Choose any Item from the supply.,
      rule: patatrap-gesundheit,
    }
  - {
      when: Someone opens the Thief,
      pictures: [door-thief],
      say: Choose one of your own Items and put it back.,
      rule: patatrap-thief,
    }
  - {
      when: Someone opens the Jester,
      pictures: [door-jester],
      say: Swap the nearest closed trapdoor on each side. No peeking!,
      rule: patatrap-jester,
    }
  - {
      when: Someone opens the Ghost,
      pictures: [door-ghost],
      say: 'Run on to the next free trapdoor with a torch, and do that one.',
      rule: patatrap-ghost,
    }
  - {
      when: Someone opens the Gargoyle or the Raven,
      pictures: [door-gargoyle, door-raven],
      say: Go to that tower. Your next turn starts there.,
      rule: patatrap-side-towers,
    }
  - {
      when: Someone opens the Secret Passage,
      pictures: [door-passage],
      say: 'Straight to the top, ready or not!',
      rule: patatrap-secret-passage,
    }
  - {
      when: Someone is thrown off,
      pictures: [entrance],
      say: Put that card back on top without showing us.,
      rule: patatrap-card-returns,
    }
  - {
      when: An Item runs out,
      pictures: [not, sword],
      say: Take it from a player that you choose.,
      rule: patatrap-empty-supply,
    }
  - {
      when: An adventure ends,
      pictures: [silver, gold],
      say: Everyone sets aside their cards and their coins.,
      rule: patatrap-great-adventure,
      modes: [great-adventure],
    }
