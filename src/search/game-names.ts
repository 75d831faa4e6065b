import type { SearchGame } from './index-format.ts';
import { OTHER_GAMES } from './language/other-games.ts';
import { keyOf, withoutDeterminers, wordsOf, type Word } from './language/words.ts';

export interface Naming {
  game: SearchGame;
  /** The words of the query that make up the name. */
  words: Word[];
}

function find(name: string, words: Word[]): Word[] | undefined {
  const wanted = withoutDeterminers(wordsOf(name));
  const key = keyOf(wanted);
  return words
    .map((_, from) => words.slice(from, from + wanted.length))
    .find((run) => keyOf(run) === key);
}

/** The game that a query names. The longest name wins. */
export function namedGame(words: Word[], games: SearchGame[]): Naming | undefined {
  return games
    .flatMap((game) => game.names.map((name) => ({ game, words: find(name, words) ?? [] })))
    .filter((naming) => naming.words.length > 0)
    .sort((a, b) => b.words.length - a.words.length)[0];
}

/** The words with which a query names a game that the site does not cover. */
export function otherGame(words: Word[]): Word[] | undefined {
  const typed = ` ${words.map(({ text }) => text).join(' ')} `;
  const title = OTHER_GAMES.find((each) => typed.includes(` ${each.replace(' the ', ' ')} `));
  return title ? find(title, words) : undefined;
}
