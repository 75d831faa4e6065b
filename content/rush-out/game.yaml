title: Rush Out! with Familiars
shortTitle: Rush Out!
order: 5
names: [rush out, rushout, rush out familiars]
tagline: No turns. Roll fast, fill the cards, and outrun the sorcerer.
summary: >-
  The heroes have the treasure, and the sorcerer wants it back. Everyone rolls at once, racing to
  cover cards with dice and empty their side's deck while a dragon closes in. The Familiars add-on
  lets you trade two Stars for a wild die. We had only that add-on's leaflet: the base game here
  comes from reviews, and we made up the die faces, heroes and cards.
players: { min: 3, max: 5 }
age: 8
minutes: '20–30'
credits:
  - { role: Design, name: Thomas Dupont, source: tabletopping }
  - { role: Art, name: Alexandre Bonvalot, source: tabletopping }
  - { role: Publisher, name: Sit Down! }
coverage: >-
  We worked from the text of the English leaflet for the Familiars add-on, without its pictures. We
  did not have the base game's rulebook. Its rules here, and the player count, age and time, come
  from reviews and other public descriptions, so where the rulebook in your box differs, follow the
  box.
sources:
  tabletopping:
    title: Tabletopping review
    url: https://tabletopping.games/2022/01/06/rush-out/
  boardseyeview:
    title: Board's Eye View review
    url: https://www.boardseyeview.net/post/rush-out
  poeppelkiste:
    title: Pöppelkiste first impressions (German)
    url: https://poeppelkiste.de/peep/2021/peep.php?nummer=1772
  undecent:
    title: Undécent review (French)
    url: https://undecent.fr/2021/12/16/rush-out/
  meepleqc:
    title: Meeple QC review (French)
    url: http://meepleqc.ca/2021/09/23/rush-out-avis-et-chronique-de-jeu
  dicedaniel:
    title: Dice Daniel review (Dutch)
    url: https://dicedaniel.nl/review-rush-out-sit-down-games/
  templedujeu:
    title: Le Temple du Jeu shop listing (French)
    url: https://letempledujeu.fr/article26343.html
  cliquenabend:
    title: Cliquenabend listing, from before release
    url: http://www.cliquenabend.de/spiele/219210-Rush-Out.html
  dicebreaker:
    title: Dicebreaker news story, from before release
    url: https://www.dicebreaker.com/games/rush-out/news/rush-out-board-game-announced
modes:
  - { id: training, title: Training game }
  - { id: scenario, title: Scenario }
extras:
  - { id: familiars, title: Familiars }
aid: { type: 14.5, pictures: 2.9 }
icon: rolling-dices
accent: { light: '#8a5200', dark: '#ffc766' }
inTheBox: >-
  Look in the base game's rulebook, which we have not seen, under the training game or scenario
  that you are playing, then at the cards, the Character and Dragon tiles and the Familiars
  leaflet.
