import { expect, test } from 'vitest';
import { lowerStyles } from '#src/build/lower-styles.ts';

const lower = (css: string) => lowerStyles(css, 'test.css').replace(/\s+/g, ' ').trim();
const declarations = (css: string) => css.match(/[\w-]+: [^;]+/g)!.sort();

test.each([
  'a { translate: 1px 2px; transform: scale(2); }',
  'a { transform: scale(2); rotate: 3deg; scale: 2; }',
  'a { transition: translate 1s; translate: 0 -200%; }',
  'a { --scale: 2; }',
])('a separate transform stays separate: %s', (css) => {
  expect(declarations(lower(css))).toEqual(declarations(css));
});

test.each(['user-select: none', 'backdrop-filter: blur(3px)', 'text-size-adjust: 100%'])(
  "%s gains Safari's prefix",
  (declaration) => {
    expect(lower(`a { ${declaration} }`)).toContain(`-webkit-${declaration}`);
  },
);
