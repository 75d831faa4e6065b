import { keyOf, withoutDeterminers, wordsOf, type Word } from './words.ts';

/** Signs of what tables ask and rules do not settle: mishaps, the box, buying, variants and advice. */
const PHRASES = `
  cocked, lands on edge, die leaning, tilted, wonky, off the table, floor, sofa, dropped die, dice tray, dice cup,
  knocked over, got knocked off, knocked the board, bumped the table, spilled, spilt, falling over, falls over, wobbly,
  stuck together, accidentally, by accident, by mistake, forgot, noticed later, only noticed, realised, nobody remembers,
  cant remember, dont remember, played it wrong, playing wrong, miscounted, lost count, lost track, undo,
  changed mind, rewind, penalty for, rounds ago, turns ago, we lost, we have lost, is missing, are missing,
  missing piece, replacement, spare parts, use instead, chewed, torn, ripped, bent, snapped, glue,
  misprint, warped, scratched, faded, peeling,

  sleeves, storage, insert, organiser, fit in the box, base box, pack it away, paint, colour in, 3d print,
  laminate, playmat, table size, weigh, made of, plastic, cardboard, choking, recycle, batteries,

  where to buy, where can i buy, second hand, ebay, amazon, in stock, out of print, reprint, collector,
  kickstarter, promo, sequel, another expansion, is there an expansion, coming out, edition, translation, language,
  french, german, spanish, italian, polish, dutch, app, online, digital, website, soundtrack, award, errata,
  tournament,

  house rule, homebrew, make own, design own, make up, invent, fan made, second copy, 2 copies, 2 boxes,
  handicap, head start, make it harder, make it easier, easy mode, hard mode, shorter game, competitive,
  traitor, draft, is there a variant, is there a version, version of, variant where, version where,
  way to play, in teams,

  quit, concede, resign, drop out, has to leave, has to go, join late, join halfway, swap seats, pause,
  save the game, tomorrow, next game, takes too long, taking ages, stalling,

  strategy, tactics, tips, best to, is best, strongest, easiest, best character, balanced, overpowered,
  probability, colour blind, colourblind, dyslexic, left handed, toddler, too scary, cant read, educational,
  write down, take notes, photo, pronounce, backstory
`
  .split(',')
  .map((phrase) => wordsOf(phrase));

/** Terms and not words, but for a past tense that makes it a mishap: "we lost" is not "we lose". */
const KEYS = PHRASES.map((words) => ({
  key: keyOf(withoutDeterminers(words)),
  exact: words.filter(({ text }) =>
    /^(lost|forgot|knocked|dropped|missing|made|bent|torn)$/.test(text),
  ),
}));

/** The runs of these words that are such a sign. */
export function uncoveredIn(all: Word[]): Word[][] {
  const words = withoutDeterminers(all);
  return KEYS.flatMap(({ key, exact }) => {
    const { length } = key.split(' ');
    return words
      .map((_, from) => words.slice(from, from + length))
      .filter((run) => keyOf(run) === key)
      .filter((run) => exact.every(({ text }) => run.some((word) => word.text === text)));
  });
}
