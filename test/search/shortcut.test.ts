import { expect, test } from 'vitest';
import { isSearchShortcut } from '#src/search/ui/shortcut.ts';

test.each([
  ['English', { key: 'k', code: 'KeyK', ctrlKey: true }, true],
  ['Russian', { key: 'л', code: 'KeyK', ctrlKey: true }, true],
  ['Greek', { key: 'κ', code: 'KeyK', metaKey: true }, true],
  ['Dvorak', { key: 'k', code: 'KeyV', ctrlKey: true }, true],
  ['Dvorak', { key: 't', code: 'KeyK', ctrlKey: true }, false],
  ['Russian', { key: 'с', code: 'KeyC', ctrlKey: true }, false],
  ['German', { key: '/', code: 'Digit7', shiftKey: true }, true],
  ['German', { key: '-', code: 'Slash' }, false],
  ['Russian', { key: '.', code: 'Slash' }, true],
  ['Hebrew', { key: '/', code: 'KeyQ' }, false],
  ['Arabic', { key: 'ظ', code: 'Slash' }, true],
  ['English', { key: '.', code: 'Period' }, false],
])('on a keyboard in %s, %j opens search: %s', (_layout, press, opens) => {
  expect(isSearchShortcut(press)).toBe(opens);
});
