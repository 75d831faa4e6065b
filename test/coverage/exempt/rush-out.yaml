Says who the game is for, or where our version comes from: [rush-age-and-time, rush-our-game]
Describes the real cards' pictures: [rush-ordeal-art]
Is a part of the real game whose rules we do not have, and which the site does not play:
  - rush-spell-forbid
  - rush-spell-wound
  - rush-training
  - rush-scenarios
  - rush-equipment
  - rush-scrolls
  - rush-experience
