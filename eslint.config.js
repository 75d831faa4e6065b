import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const games = readdirSync(new URL('content/', import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name);

const ban = (regex, message) => ({ regex, message });
const noContent = ban('(^#|/)content/', 'Imports run one way: content → src → machines.');
const noScreen = ban(
  '(^#|/)src/|^(svelte|astro|node:|~icons)',
  'Machines know nothing of the site, the screen or Node.',
);
const noGames = (except) =>
  ban(
    `(^|/)(${games.filter((game) => game !== except).join('|') || '$^'})/`,
    except ? 'No game imports another.' : 'Shared code names no game.',
  );
const noBots = ban(
  '^#machines/[^/]+/(bots/|review/|index)',
  'A drawing shows a view, and asks no bot.',
);
const noMatch = {
  regex: '^#machines/core/((game|match|save|to-save|statechart)\\.ts|host/(?!sight))',
  allowImportNames: ['Game', 'GameTypes', 'Player', 'Refusal', 'Result', 'Seat', 'Viewer'],
  message: 'A component draws a sight. Only a host holds a match or a position.',
};
const noneAbove = ban(
  '^#src/(?!site/)|^\\.\\./',
  'Every part may use src/site, so it uses no other.',
);
const imports = (files, ...patterns) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

export default defineConfig(
  globalIgnores(['bin/', 'dist/', '.astro/', 'test-results/', 'playwright-report/']),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  astro.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: { eqeqeq: 'error' },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    // The type checker does this, and unlike this rule it knows a component's generics.
    rules: { 'no-undef': 'off' },
  },
  {
    files: ['{content,machines,scripts,src}/**/*.{ts,svelte}'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['test/**'],
    rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
  },

  imports(['src/**'], noContent, noGames()),
  imports(['src/**/*.svelte'], noContent, noGames(), noMatch),
  imports(['src/site/**'], noContent, noGames(), noneAbove),
  imports(['machines/core/**'], noContent, noScreen, noGames()),
  games.flatMap((game) => [
    imports([`content/${game}/**`], noGames(game)),
    imports([`src/games/${game}/**`], noContent, noGames(game), noBots),
    imports([`src/games/${game}/**/*.svelte`], noContent, noGames(game), noBots, noMatch),
    imports([`src/games/${game}/**/worker.ts`], noContent, noGames(game)),
    imports([`machines/${game}/**`], noContent, noScreen, noGames(game)),
  ]),
  {
    files: ['src/**/*.svelte'],
    rules: {
      'no-restricted-syntax': [
        'error',
        ...['MemberExpression > .property', 'ObjectPattern > Property > .key'].map((place) => ({
          selector: `${place}[name=/^(match|position)$/]`,
          message: noMatch.message,
        })),
      ],
    },
  },
  {
    files: ['machines/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...['Date', 'performance', 'setTimeout', 'setInterval', 'crypto'],
        ...['window', 'document', 'localStorage', 'fetch', 'process'],
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Use the seeded chance in the state.' },
      ],
      'no-restricted-syntax': [
        'error',
        { selector: 'Property[key.name="after"]', message: 'Time arrives as events, not timers.' },
      ],
    },
  },
);
