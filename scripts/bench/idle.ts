import { countIdleMoves } from '#machines/core/idle-moves.ts';
import { nth, range, sum } from '#machines/core/lists.ts';
import { playTrial } from '#machines/core/review/proof.ts';
import { loadReviewer, playableSlugs } from '../machines.ts';
import { printRow, printTitle } from './report.ts';

const GAMES = 20;

export async function idle(): Promise<void> {
  printTitle('One person’s moves in a game', 'All', 'No choice', 'Still tapped');
  for (const slug of playableSlugs()) {
    const { trials, ...reviewer } = await loadReviewer(slug);
    const counts = range(GAMES).map((seed) => {
      const trial = nth(trials, seed % trials.length);
      return countIdleMoves(reviewer.game, playTrial(reviewer, trial, seed, 0).last, trial.seat);
    });
    const means = (['moves', 'idle', 'tapped'] as const).map(
      (key) => sum(counts.map((each) => each[key])) / GAMES,
    );
    printRow(slug, ...means.map((mean) => mean.toFixed(1)));
  }
}
