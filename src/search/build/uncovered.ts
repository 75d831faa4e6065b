/** What tables ask that rules do not settle: a subject to each paragraph, and its phrasings. */
const SUBJECTS = `
  cocked, die lands on edge, die leaning, die tilted, die wonky, dice off the table, fell on floor, floor,
  rolled under sofa, dropped die, dropping dice, dice tray, dice tower, dice cup, shake dice, loaded dice

  knocked over, knocked the board, bumped the table, spilled, spilt, spill, juice, falling over, falls over,
  wobbly, stuck together, accidentally, by accident, by mistake, we forgot, forgot to, noticed later,
  only noticed, realised, played it wrong, playing wrong, wrong holder, wrong order, out of turn by mistake,
  miscounted, lost count, lost track, undo, take back a move, changed mind, rewind, cheating, cheated

  lost a piece, missing piece, piece is missing, missing from box, replacement, spare parts, chewed, torn,
  ripped, bent, snapped, glue, misprint, warped, scratched, faded, clean, wipe, wash, peeling, film

  sleeves, sleeve size, storage, insert, organiser, fit in the box, fit inside base box, pack it away,
  paint, painting, colour in, 3d print, laminate, playmat, table size, box size, weigh, made of, plastic,
  cardboard, choking, toxic, recycle, batteries

  where to buy, where can i buy, order online, price of the game, second hand, ebay, amazon, in stock, out of print,
  reprint, worth today, copy worth, collector, kickstarter, promo, sequel, more expansions, new expansion, edition,
  translation, language, french, german, spanish, italian, polish, dutch, app, online, digital, ipad, website,
  soundtrack, award, review, errata, tournament

  house rule, house rules, homebrew, make own, design own, make up own, custom, invent, fan made, second copy, 2 copies,
  2 boxes, combine with another game, crossover, handicap, head start, make it harder, make it easier,
  easy mode, hard mode, shorter game, speed up the game, competitive version, cooperative version, team version,
  traitor, draft, drafting, variant where, version where, less mean, less scary

  quit, quits, concede, resign, give up the game, drop out, has to leave, has to go home, bedtime, join late,
  join halfway, late arrival, take over seat, swap seats, pause the game, save the game, carry on tomorrow,
  continue tomorrow, toilet, phone rings, time limit to decide, takes too long, taking ages, stalling

  best strategy, strategy, tactics, tips, best to, is best, strongest, best character, best team, worth it, balanced,
  unfair, overpowered, odds, probability, chances

  colour blind, colourblind, dyslexic, blind player, left handed, toddler, too scary, cant read, educational

  write down, take notes, notes, photo, pronounce, backstory, named after, why is it called
`;

export const UNCOVERED: string[][] = SUBJECTS.trim()
  .split(/\n\s*\n/)
  .map((subject) => subject.split(',').map((phrasing) => phrasing.trim()));
