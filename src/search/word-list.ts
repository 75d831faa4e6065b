/** Sorted words, each after a mark for how many letters it shares with the last. Half the size, gzipped. */
const MARKS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

export function makeWordList(sorted: string[]): string {
  return sorted
    .map((word, index) => {
      const last = sorted[index - 1] ?? '';
      let shared = 0;
      while (shared < MARKS.length - 1 && word[shared] && word[shared] === last[shared]) shared++;
      return MARKS[shared] + word.slice(shared);
    })
    .join('');
}

export function parseWordList(list: string): string[] {
  let last = '';
  return Array.from(
    list.matchAll(/([A-Z])([^A-Z]*)/g),
    ([, mark = '', rest]) => (last = last.slice(0, MARKS.indexOf(mark)) + rest),
  );
}
