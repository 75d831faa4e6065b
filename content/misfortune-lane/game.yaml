title: The Curse of Misfortune Lane
shortTitle: Misfortune Lane
order: 2
names: [misfortune lane, curse of misfortune lane, the curse of misfortune lane, misfortune]
tagline: Raid the town by day, face the Monster by night.
summary: >-
  One player is a secret Monster, and the rest are the town's Kids. By Day, the Kids push their luck
  to stock the treehouse with charms and weapons. By Night, they have seven rounds to bring the
  Monster down with what they found.
players: { min: 2, max: 5 }
credits:
  - { role: Design, name: Alexander Delfino and Austin Mace }
  - { role: Art, name: Dave Collinson }
  - { role: Publisher, name: 'Howling Hog Games, 2018', source: gameshelf }
coverage: >-
  We worked from the text of the English rulebook, without its pictures. It gives the flow of the
  Day and the Night, but almost nothing of what is printed on the cards and location panels.
sources:
  comicbook:
    title: ComicBook article on the Kickstarter
    url: https://comicbook.com/gaming/news/the-curse-of-misfortune-lane-tabletop-kickstarter/
  gameshelf:
    title: The Game Shelf preview
    url: https://thegameshelf.blogspot.com/2018/07/the-game-shelf-previews-curse-of.html?m=0
  fathergeek:
    title: Father Geek preview
    url: https://fathergeek.com/curse-misfortune-lane_prepub
modes:
  - { id: day, title: Start of the game (Day) }
  - { id: night, title: When Night falls }
aid: { type: 14, pictures: 2.6 }
icon: spooky-house
accent: { light: '#1f6b66', dark: '#7fd6cc' }
inTheBox: >-
  Read the card in question, the Kid and Monster character cards and the location panels, then the
  pictures, Keywords and Frequently Asked Questions in the rulebook.
