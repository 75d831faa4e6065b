import { expect, test } from 'vitest';
import { gapsIn } from './gaps.ts';

const ENTRIES = ['cited', 'stated', 'story'];

test('an entry is covered by a citation, a fact or an exemption', () => {
  expect(gapsIn(ENTRIES, ['story'], ['cited'], ['stated'])).toEqual([]);
});

test.each([
  ['an entry that nothing covers', ['story'], [], ['stated'], /No passing test.*: cited$/],
  ['a needless exemption', ['story', 'cited'], ['cited'], ['stated'], /exempt.*: cited$/],
  ['an exemption of nothing', ['story', 'gone'], ['cited'], ['stated'], /exempt.*: gone$/],
  ['a fact about nothing', ['story'], ['cited'], ['stated', 'typo'], /no entry.*: typo$/],
])('%s is a gap', (_kind, exempt, cited, facts, gap) => {
  expect(gapsIn(ENTRIES, exempt, cited, facts)).toEqual([expect.stringMatching(gap)]);
});
