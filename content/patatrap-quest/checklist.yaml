- text: Turn to Shlob, the Spider, the adventure for a first game.
  rule: patatrap-choose-adventure
  pictures: [shlob]
  modes: [shlob]
- text: Choose one of the five adventures.
  rule: patatrap-choose-adventure
  pictures: [shlob, elvys, babakazoo, michael, smok]
  modes: [other]
- text: Pick any adventure to play first. You will play all five.
  rule: patatrap-great-adventure
  pictures: [shlob, elvys, babakazoo, michael, smok]
  modes: [great-adventure]
- text: Rest the board on the bottom of the box.
  rule: patatrap-setup-trapdoors
  shows: .castle
- text: Mix the 12 trapdoors with the adventure's symbol, and deal them face down onto the board. Box the rest.
  rule: patatrap-setup-trapdoors
  shows: '[aria-label^="Trapdoor"]'
- text: Stand the tower, with its 12 mirrors stuck on, in the middle, its stairs facing any trapdoor.
  rule: patatrap-setup-tower
  shows: .tower
- text: Shuffle this monster's round cards and stack them on the tower, picture up.
  rule: patatrap-setup-boss-deck
  shows: '[aria-label*="’s tower"]'
- text: Put {players} pawns at the castle entrance, and hand out their {players} Character boards.
  rule: patatrap-setup-characters
  shows: '[aria-label*="’s pawn"], [aria-label="Character boards"] > li'
- text: Put each Familiar on its square space, Awake.
  rule: patatrap-setup-characters
  shows: .familiar
- text: Put the dice and Item tokens within reach.
  rule: patatrap-setup-supply
  shows: .tray
  pictures: [sword, bow, silver, gold]
- text: If the adventure uses Cats, lay them Cat side up.
  rule: patatrap-setup-supply
  pictures: [cat]
  modes: [other, great-adventure]
- text: Whoever last saw a spider goes first.
  rule: patatrap-first-player
