- title: How each hazard works
  text: >-
    Every crossing is in the Hazard Handbook, a second booklet in the box, which we have not seen.
    We know only a few second-hand details, and nothing of how the six bridge sections are used.
  rules:
    [
      key-white-dagger,
      key-hazard-names,
      key-evil-tower-bridge,
      key-handbook-first,
      key-our-handbook,
    ]
- title: Folding the board
  text: >-
    The Adventure Instructions leave Whirlpools to the Hazard Handbook. They do not say how you jump
    in, where you come out, or what becomes of figures on a World that is folded away.
  rules: [key-whirlpool, key-whirlpool-entry, key-fold-others, key-king-folded, key-handbook-fold]
- title: The 30 monsters
  text: >-
    Each fight is printed on its own card, and the booklet quotes none of them. We found up to seven
    names, and part of one fight.
  rules: [key-fight, key-monster-names, key-poltergeist, key-our-monsters]
- title: What Equipment does
  text: >-
    The booklet names the eight cards, but not what any of them is for.
  rules: [key-setup-equipment, key-equipment-use]
- title: The map
  text: >-
    The text that we worked from has no pictures or symbols, so we cannot show the Demon King's
    mark. Look at your board for the tracks, his numbered spaces, the dungeons and the Snake Pit.
  rules: [key-worlds, key-king-moves, key-cobra, key-our-board, key-our-king-spaces]
- title: Losing cards and getting them back
  text: >-
    The booklet never says how Treasure comes to be lost. For the Ring of Stones, Magic Rainbow and
    Wizard of Plenty, it points to the Hazard Handbook.
  rules: [key-lost-treasure, key-ring-of-stones, key-magic-rainbow, key-wizard, key-our-losses]
- title: When the Demon King is in the way
  text: >-
    One passage lets him cut your move short, and another sends you the other way.
  rules: [key-king-blocks, key-king-stop-short]
- title: The details of stealing
  text: >-
    The booklet does not say who picks the holder or how often you may steal, and is unclear on
    which meetings earn a second throw.
  rules: [key-steal-choice, key-steal-limit, key-escape-throw, key-friendly-meeting]
- title: The finish
  text: >-
    The booklet does not settle whether Start takes an exact throw, or whether the Cobra can be a
    second Treasure.
  rules: [key-start-exact, key-cobra-not-treasure]
