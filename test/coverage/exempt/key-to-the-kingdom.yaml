Is about the physical box, or another edition:
  [key-components, key-booklets, key-assembly, key-pawn-colours, key-board-size, key-remake]
Sums up entries that are each covered:
  [key-in-brief, key-second-throw, key-location-or-dungeon, key-no-dying, key-no-tie]
Sends the reader to the real Hazard Handbook, so play cites our stand-in:
  [key-handbook-first, key-evil-tower-bridge, key-magic-rainbow]
Is a report that gives no procedure, so play cites our stand-in:
  [key-hazard-names, key-fold-others, key-fold-get-clear]
