// Prints how often the bots win. With --brief, the table in docs/games/avel.md.
// Run: npx tsx test/avel/measure.ts [--brief]
import { bots, game } from '#machines/avel/index.ts';
import { MODES, QUESTS, SCENARIOS } from '#machines/avel/pieces.ts';
import type { BotLevel } from '#machines/core/bot.ts';
import { range, sum } from '#machines/core/lists.ts';
import { simulate } from '#machines/core/simulation.ts';
import { makeVariant } from '#machines/core/variant.ts';
import { percent } from '#machines/core/words.ts';

const MIXES = range(2 ** MODES.length - 1).map((mix) =>
  MODES.filter((_, bit) => (mix + 1) & (1 << bit)),
);

/** For 1 to 4 heroes, the share won in this many games of each variant, all on seeds of their own. */
function printRow(label: string, variants: string[], games: number, level: BotLevel = 'coach') {
  const cells = [1, 2, 3, 4].map((heroes) => {
    const seats = range(heroes).map(() => level);
    const wins = variants.map((variant, at) => {
      const tally = simulate({ game, bots }, { variant, seats }, games, 1 + at * games);
      if (tally.finished < games) throw new Error(`A game of ${variant} did not end`);
      return tally.winsBySeat[0]!;
    });
    return percent(sum(wins) / (games * variants.length));
  });
  console.log(`| ${[label, games * variants.length, ...cells].join(' | ')} |`);
}

function printAll() {
  for (const base of QUESTS) {
    printRow(`\`${base}\``, [base], 250);
    printRow(
      'with modes',
      MIXES.map((extras) => makeVariant({ base, extras })),
      36,
    );
    const other = SCENARIOS.some((each) => each === base) ? 'second-map' : 'difficult';
    printRow(`\`+${other}\``, [`${base}+${other}`], 100);
    printRow('`random` heroes', [base], 250, 'random');
  }
  printRow('`campaign`', ['campaign'], 25);
}

if (process.argv.includes('--brief'))
  for (const base of QUESTS) printRow(`\`${base}\``, [base], 50);
else printAll();
