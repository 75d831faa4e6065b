import distance from 'damerau-levenshtein';

interface Known {
  text: string;
  letters: number;
  sound: string;
}

/** One bit for each letter that a word uses. */
function lettersOf(text: string): number {
  let letters = 0;
  for (let index = 0; index < text.length; index++) letters |= 1 << (text.charCodeAt(index) & 31);
  return letters;
}

function atMostBits(bits: number, count: number): boolean {
  for (let cleared = 0; cleared < count; cleared++) bits &= bits - 1;
  return bits === 0;
}

/** Drops the differences that come from spelling by ear: doubled letters and vowels. */
function sound(text: string): string {
  return text
    .replace(/ph/g, 'f')
    .replace(/c(?=[eiy])|z/g, 's')
    .replace(/ck|c/g, 'k')
    .replace(/(.)\1/g, '$1')
    .replace(/[aeiouy]+/g, 'a');
}

const sorted = (text: string): string => [...text].sort().join('');

/** How unlikely it is that `typed` was meant for `word`, or undefined if it cannot have been. */
function slip(
  typed: string,
  word: string,
  allowed: number,
  sameSound: boolean,
): number | undefined {
  const { steps } = distance(typed, word);
  if (steps > allowed) return undefined;
  const swapped = sorted(typed) === sorted(word);
  const sameStart = typed[0] === word[0];
  const dropped = word.length > typed.length;
  if (typed.length === 3 && !swapped && !(dropped && sameStart)) return undefined;
  const likely = sameSound || swapped ? 0.5 : dropped ? 0.3 : 0;
  return steps - likely + (sameStart || swapped ? 0 : 0.4);
}

/** Finds the words of a vocabulary that a misspelling may have been meant for. */
export class Speller {
  private readonly byLength: Known[][] = [];

  constructor(vocabulary: Iterable<string>) {
    for (const text of vocabulary) {
      (this.byLength[text.length] ??= []).push({
        text,
        letters: lettersOf(text),
        sound: sound(text),
      });
    }
  }

  *near(typed: string): Generator<{ text: string; cost: number }> {
    if (!/^[a-z]{3,}$/.test(typed)) return;
    const most = typed.length < 5 ? 1 : 2;
    const [letters, sounds] = [lettersOf(typed), sound(typed)];
    for (let length = typed.length - most; length <= typed.length + most; length++) {
      for (const known of this.byLength[length] ?? []) {
        // An edit adds or removes at most one letter each way, which rules out most words cheaply.
        const [added, removed] = [letters & ~known.letters, known.letters & ~letters];
        if (!atMostBits(added, most) || !atMostBits(removed, most)) continue;
        const { text } = known;
        const sameSound = sounds === known.sound;
        const allowed = sameSound || (typed.length >= 7 && typed[0] === text[0]) ? most : 1;
        if (Math.abs(length - typed.length) > allowed) continue;
        if (!atMostBits(added, allowed) || !atMostBits(removed, allowed)) continue;
        if (typed[0] !== text[0] && typed[1] !== text[1] && typed.at(-1) !== text.at(-1)) continue;
        const cost = slip(typed, text, allowed, sameSound);
        if (cost !== undefined) yield { text, cost };
      }
    }
  }
}
