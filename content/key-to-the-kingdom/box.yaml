- key: hazards
  title: The Hazard Handbook
  about: Each hazard's test, the Equipment card that helps, and what failing costs. Its ends are White Daggers on the map.
  rules: [key-our-handbook]
  labels: &tests
    aid: Card that helps
    gear: Equipment
    hook: Grappling Hook
    toll: Give it up to succeed
    loss: Lost on failing
    choice: A card of your choice
    treasure: Your newest Treasure
    fall: Sent to on failing
    site: Special place
    hit: Get one of these numbers
    dodge: Avoid these numbers
    reach: Reach a total
    sneak: Stay within a total
    call: Call above or below a total
    land: Land the total in a range
    duel: Beat the foe's throw
    leap: Two throws far apart
    climb: Never drop too far
    guess: Call higher or lower
    match: Repeat a number
    differ: Never repeat a number
    build: Lay the bridge sections
  fields: &test-fields
    id: { title: Short name, description: 'Small letters and hyphens. No two may be the same.' }
    test: What to throw
    aid.test: What to throw with that card
    aid: { labels: { object: A card helps, 'null': No card helps } }
    faces: Numbers
    faces.*: Number
    throws: Throws
    total: Total
    from: Lowest total
    to: Highest total
    bonus: Added to your throw
    gap: Least gap
    slip: Largest drop
    hazards.*: Hazard
    monsters.*: Monster
    ends: { title: Its White Daggers, itemTitles: [One end, The other end] }
    ends.*: { choices: daggers }
    fall:
      { itemTitles: [From one end, From the other end], labels: { array: A bank, 'null': Nowhere } }
    fall.*: { choices: banks }
- key: monsters
  title: Monster cards
  about: Each monster's test, the Equipment card that helps, and what losing costs.
  rules: [key-our-monsters, key-our-losses]
  labels: *tests
  fields: *test-fields
- key: clearFrom
  title: Getting clear of a fold
  about: The lowest throw that keeps an Adventurer out of the dungeon when someone else folds the board.
  rules: [key-handbook-fold]
- key: board
  title: The map
  about: Named spots, the trails between them, the Demon King's spaces and where a fold lands you. The scenery stays ours.
  rules: [key-our-board, key-our-king-spaces]
  fields:
    spots: Named spots
    spots.*: Spot
    id: Name
    kind:
      {
        title: Kind of space,
        labels: { white: White Dagger, black: Black Dagger, location: Key Location },
      }
    x: From the left
    y: From the top
    trails: Trails between spots
    trails.*: Trail
    from: { title: Starts at, choices: spots }
    to: { title: Ends at, choices: spots }
    spaces: Spaces between
    via: Bends
    via.*: { title: Bend, itemTitles: [From the left, From the top] }
    king: The Demon King’s spaces
    closed:
      {
        itemTitles: [His 1, His 2, His 3, His 4, His 5, His 6, His 7, His 8],
        title: On the closed board,
      }
    open:
      {
        itemTitles: [His 1, His 2, His 3, His 4, His 5, His 6, His 7, His 8],
        title: On the open board,
      }
    closed.*: { choices: spaces }
    open.*: { choices: spaces }
    shores: Where a fold lands you
    shores.banshee: { choices: tracks }
    shores.ice: { choices: tracks }
    shores.castle: { choices: tracks }
    shores.tower: { choices: tracks }
