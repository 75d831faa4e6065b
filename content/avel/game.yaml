title: 'Chronicles of Avel: New Adventures'
shortTitle: Avel
order: 4
names: [avel, chronicles of avel, chronicles of avel new adventures, new adventures]
tagline: Gear up together, then hold the castle when the Black Moon rises.
summary: >-
  Explore the land, fight monsters and pull equipment from the bag by touch, before the Beast leads
  its march on the castle. You win or lose as a team. New Adventures adds a three-headed boss, two
  wandering elves, magical spirits and a story in three scenarios.
players: { min: 1, max: 4 }
credits:
  - { role: Design, name: Przemek Wojtkowiak }
  - { role: Art, name: Bartłomiej Kordowski }
  - { role: Development, name: Andrzej Olejarczyk }
  - { role: Rulebook and stories, name: Janek Sielicki }
  - { role: Publisher, name: Rebel }
coverage: >-
  We worked from the text of the English rulebook for the New Adventures expansion, without its
  pictures, tables or maps. Where a heading was missing, we name the section by its subject. We did
  not have the base game's rulebook. Its rules here come from reviews and fan projects, and many
  figures from one fan-made version alone, so where the rulebook in your box differs, follow the
  box.
sources:
  fan-game:
    title: Fan-made browser version by dmytro-mz
    url: https://github.com/dmytro-mz/board_games/tree/8fc2f540
  fan-app:
    title: Fan companion app by haad
    url: https://github.com/haad/CoA-expansion-set/tree/96cbfa1
  fan-rules:
    title: Instrukcje Gry Planszowe fan rules site (Polish)
    url: https://github.com/pmoszczy1989-bot/Instrukcje_Gry_Planszowe/tree/b80b7f27
  boardgameswithcouple:
    title: Board Games with Couple review
    url: https://boardgameswithcouple.wordpress.com/2021/12/29/chronicles-of-avel/
  thefamilygamers:
    title: The Family Gamers review
    url: https://www.thefamilygamers.com/chronicles-of-avel/
  paradoxetemporel:
    title: Paradoxe Temporel review (French)
    url: https://paradoxetemporel.fr/?p=41094
  asmodee-equipment:
    title: Asmodee article on equipment (Spanish)
    url: https://asmodee.es/magia-al-alcance-de-tus-manos/
  asmodee-movement:
    title: Asmodee article on movement (Spanish)
    url: https://asmodee.es/todo-un-mundo-nuevo-por-descubrir/
  ostatniatawerna:
    title: Ostatnia Tawerna review (Polish)
    url: https://ostatniatawerna.pl/pora-spuscic-manto-potworom-recenzja-gry-planszowej-kroniki-zamku-avel-oraz-dodatku-niezbednik-bohatera/?amp=1
  whatboardgame:
    title: What Board Game review
    url: https://whatboardgame.com/post/chronicles-of-avel-board-game-review
  dudexpress:
    title: Dudexpress review (Italian)
    url: https://dudexpress.it/reviews/cronache-di-avel
  asmodee-monsters:
    title: Asmodee article on monsters (Spanish)
    url: https://asmodee.es/monstruos-para-todas-las-edades/
  bigbaddice:
    title: Big Bad Dice review (Polish)
    url: https://bigbaddice.pl/kroniki-zamku-avel-recenzja-mlodociani-bohaterowie-na-ratunek
  hall9000:
    title: H@LL9000 review (German)
    url: https://www.hall9000.de/html/spiel/20164
  spiele-akademie:
    title: Spiele-Akademie review (German)
    url: https://www.spiele-akademie.de/die-chroniken-von-avel/
  nerdgames:
    title: Nerdgames review (Italian)
    url: https://nerdgames.it/giochi-da-tavolo/le-cronache-di-avel-recensione
modes:
  - { id: beast, title: Base game (the Beast) }
  - { id: moon-monster, title: Moon Monster }
  - { id: jump-the-castle, title: Jump the castle }
  - { id: precious-transport, title: Precious transport }
  - { id: moon-machines, title: Moon machines }
  - { id: campaign, title: Campaign }
extras:
  - { id: oberon, title: Oberon }
  - { id: titania, title: Titania }
  - { id: cruel-hunters, title: Cruel hunters }
aid: { type: 12, pictures: 2.2 }
icon: evil-moon
accent: { light: '#24589e', dark: '#9cc4ff' }
inTheBox: >-
  Try the base game's rulebook for turns, battles and equipment, the New Adventures rulebook and
  player aid for its additions, and the tokens, tiles and figures for their own values.
