import { DETERMINERS, wordSet } from './language/function-words.ts';
import type { Word } from './language/words.ts';

const HELPING_VERBS = wordSet(`
  can could may must should shall will would do does did is are am was were has have
  cant dont doesnt isnt shouldnt wont`);
const SUBJECTS = wordSet(
  'i we you he she they it that this there these those anyone anybody everyone',
);
const ASKING = wordSet('what who how which where why whether');
/** Someone's claim is what is in dispute, so it is as good as a question. */
const CLAIMING = wordSet(`
  says saying reckons thinks insists claims wants trying wondering swears arguing argues like`);

/** Whether a question, or the claim in dispute, begins at this word. */
function opensQuestion(words: Word[], at: number): boolean {
  const [before = '', text = '', after = ''] = [-1, 0, 1].map((step) => words[at + step]?.text);
  if (ASKING.has(text) || CLAIMING.has(text)) return true;
  if (!HELPING_VERBS.has(text) || SUBJECTS.has(before)) return false;
  return SUBJECTS.has(after) || (DETERMINERS.has(after) && /^(so|and|but|now|or|)$/.test(before));
}

/** For each word of a story, how many words have passed since a question began. Infinity before the first. */
export function wordsSinceAsking(words: Word[]): number[] {
  let since = Infinity;
  return words.map((_, at) => (since = opensQuestion(words, at) ? 0 : since + 1));
}
