title: Patatrap Quest
shortTitle: Patatrap
order: 1
names: [patatrap, patatrap quest]
tagline: Raid the trapdoors, climb the tower, chase off the monster.
summary: >-
  A monster has moved into the 1000-Mirror Tower. Run round the castle, open trapdoors to find the
  items that it fears, and remember what lies where. The first daredevil to land three attacks wins.
players: { min: 2, max: 4 }
age: 6
minutes: '20'
credits:
  - { role: Design, name: Marie and Wilfried Fort, source: plateaumarmots }
  - { role: Art, name: Michel Verdu, source: plateaumarmots }
  - { role: Publisher, name: 'JD Éditions / Space Cow, 2020' }
coverage: >-
  We worked from the text of the English rule booklet, without its pictures. It gives all the rules
  of play and the first adventure, Shlob. The other four adventures are on cards in the box.
sources:
  conso-mag:
    title: Conso Mag review
    url: https://www.conso-mag.com/patatrap-quest-le-donjon-aux-miroirs/
  plateaumarmots:
    title: Plateau Marmots review
    url: https://plateaumarmots.fr/test-patatrap-quest
  desjeuxunefois:
    title: Des Jeux Une Fois review
    url: https://desjeuxunefois.be/index.php/2021/02/17/patatrap-quest
modes:
  - { id: shlob, title: First game (Shlob) }
  - { id: other, title: Another adventure }
  - { id: great-adventure, title: Great Adventure }
aid: { type: 14.5, pictures: 3.2 }
icon: hanging-spider
accent: { light: '#6a3aa8', dark: '#c9a9ff' }
inTheBox: >-
  The two double-sided Adventure cards give the trapdoors and Items of the other four monsters,
  and the booklet's pictures, the board, the dice and your Character board show what its text
  leaves out.
