title: Key to the Kingdom
shortTitle: Key to the Kingdom
order: 3
names: [key to the kingdom, keys to the kingdom, key of the kingdom, kttk]
tagline: Find the Key, dodge the Demon King, and get out first.
summary: >-
  The Key lies in one of six strongholds, on a board that folds open into new Worlds. Cross hazards,
  fight monsters and rob your rivals. The first Adventurer home with the Key and a second Treasure
  wins.
players: { min: 2, max: 6 }
age: 8
credits:
  - { role: Design, name: Paul Bennett }
  - { role: Copyright, name: 'Waddingtons Games Ltd., 1990, 1992' }
coverage: >-
  We worked from the text of the Adventure Instructions for the 1990/1992 game, without its pictures
  or symbols. We have not seen the Hazard Handbook, the board or the cards. The 2022 remake is a
  different game.
sources:
  board-james:
    title: Transcript of the Board James comedy video
    url: https://avgn.fandom.com/wiki/Transcript_of_Board_James_Episode_Key_To_The_Kingdom
  bell-of-lost-souls:
    title: Bell of Lost Souls article
    url: http://www.belloflostsouls.net/2017/10/my-first-real-board-game.html
  geeky-hobbies:
    title: Geeky Hobbies review and instructions
    url: https://www.geekyhobbies.com/key-to-the-kingdom-board-game-review-and-instructions/
  bgg-description:
    title: Copy of the BoardGameGeek description
    url: https://bgg-research.huynhrobert.com/inspect/1933
  board-in-the-90s:
    title: Board in the 90s article
    url: https://boardinthe90s.wordpress.com/2011/03/22/key-to-the-kingdom/
  video-summary:
    title: Automatic summary of the Board James video
    url: https://recapio.com/digest/key-to-the-kingdom-board-james-episode-11-by-cinemassacre
  designer:
    title: The designer's site
    url: https://classicmemories.co.uk/key-to-the-kingdom
  family-gamers:
    title: The Family Gamers on the 2022 remake
    url: https://www.thefamilygamers.com/key-to-the-kingdom/
modes:
  - { id: standard, title: Standard game }
  - { id: quick, title: Quick game }
aid: { type: 15.5, pictures: 2.7 }
icon: boss-key
accent: { light: '#a3341f', dark: '#ffab91' }
inTheBox: >-
  Look up the hazard, or Whirlpools, in the Hazard Handbook, read the Monster card for a fight,
  and check the board for its tracks and numbered spaces.
