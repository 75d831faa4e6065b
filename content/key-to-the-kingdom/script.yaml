cards:
  - hold: Hold up a holder, and point at Start.
    pictures: [key, plus, chalice, then, start]
    say: Six strongholds each hide one card. One is the Key. Be first back here with the Key and one other Treasure, and you win.
    rules: [key-win, key-locations]
    modes: [standard]
  - hold: Hold up a holder, and turn the die to 8.
    pictures: [key, plus, chalice, plus, die-8]
    say: Six strongholds each hide one card. One is the Key. Get the Key and one other Treasure, then throw an 8, and you win.
    rules: [key-quick, key-locations]
    modes: [quick]
  - hold: Throw the die, and put the Demon King on that number.
    pictures: [die-5, then, king, king-space]
    say: On your turn, throw once. The Demon King goes first, straight to his space with that number. If he lands on you or next to you, you go to the dungeon.
    rules: [key-king-moves, key-king-captures]
  - hold: Count your figure out of Start, from the long space.
    pictures: [die-5, then, seat-0]
    say: Then you move the same number. Go either way, but use it all, and no turning back. Nobody gets past the Demon King.
    rules: [key-direction, key-full-count, key-king-blocks, key-first-space]
  - hold: Point at a White Dagger, and hold up the Hazard Handbook.
    pictures: [white-dagger]
    say: A White Dagger always stops you. We look up its hazard in this book, and you try to cross straight away.
    rules: [key-white-dagger]
  - hold: Point at a Black Dagger, and hold up a red card.
    pictures: [black-dagger, then, monster, then, holder]
    say: A Black Dagger is a door. Stop there if you want, and fight a monster. Win, and you take that place’s holder. Look inside, but do not show us. Lose, and you run away.
    rules: [key-black-dagger, key-fight-won, key-fight-lost]
  - hold: Put two figures on one space.
    pictures: [seat-0, seat-1]
    say: Or let someone else do the fighting. Land on them, steal one holder without looking, and throw again to get away.
    rules: [key-steal, key-escape-throw]
  - hold: Lift one flap of the board a little.
    pictures: [whirlpool]
    say: Four more Worlds are folded up in here. Jump into a Whirlpool to open the board, or to shut it again.
    rules: [key-whirlpool, key-worlds]
  - hold: Point at the row of holders.
    pictures: [cobra, then, snake-pit]
    say: One of these is the Cobra. If you get it, you must leave it at the Snake Pit before you can win.
    rules: [key-cobra]
    modes: [standard]
  - hold: Point at the row of holders.
    pictures: [not, cobra]
    say: One of these is the Cobra. It will not stop your 8 from winning, but it does not count as your other Treasure.
    rules: [key-quick-cobra, key-cobra-not-treasure]
    modes: [quick]
  - hold: Pass the die round.
    pictures: [die-8]
    say: Everyone throw. The highest starts.
    rules: [key-first-player]
later:
  - when: Someone is captured
    pictures: [dungeon]
    say: You have three turns to throw a 1 or an 8. Miss them all, and it costs one Equipment card.
    rule: key-dungeon-penalty
  - when: Someone gets out of a dungeon
    pictures: [not, holder]
    say: You are in the Key Location, but hands off its Treasure. Walk out next turn.
    rule: key-dungeon-leave
  - when: Someone fails a hazard
    pictures: [white-dagger]
    say: Still on the Dagger? Next turn you may walk away instead.
    rule: key-hazard-failed
  - when: Someone loses a fight
    pictures: [monster]
    say: Throw and move away, and not to the other door. You may come back next turn.
    rule: key-fight-lost
  - when: Someone loses Equipment
    pictures: [ring-of-stones]
    say: The Ring of Stones gives it back.
    rule: key-ring-of-stones
  - when: Someone loses Treasure
    pictures: [wizard]
    say: Any of us can claim it from the Wizard of Plenty.
    rule: key-wizard
  - when: Someone gets Deep Magic
    pictures: [magic]
    say: Play it when one of us tries to open the board. It stays shut, and we are stuck in the Whirlpool.
    rule: key-deep-magic
  - when: Someone wins with an 8
    pictures: [die-8]
    say: Choose one of us to take out with you.
    rule: key-quick-companion
    modes: [quick]
  - when: Someone has won
    pictures: [start]
    say: The rest of us have six throws each to get out.
    rule: key-flee
