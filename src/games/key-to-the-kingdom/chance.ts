import { percent } from '#machines/core/words.ts';
import { oddsAsCalled } from '#machines/key-to-the-kingdom/dice-tests.ts';
import type { Move } from '#machines/key-to-the-kingdom/moves.ts';
import { ESCAPE, FACES } from '#machines/key-to-the-kingdom/pieces.ts';
import { current } from '#machines/key-to-the-kingdom/state.ts';
import { currentTrial } from '#machines/key-to-the-kingdom/trial.ts';
import type { View } from '#machines/key-to-the-kingdom/view.ts';

/** The odds on the button of a throw or a call, if it can succeed or fail. */
export function chanceOf(view: View, move: Move): string | undefined {
  if (view.trial?.outcome === null) {
    const { trial, test } = currentTrial(view);
    const high = move.type === 'call' ? move.high : trial.progress.high;
    const chance = oddsAsCalled(test, { ...trial.progress, high });
    return test.kind === 'build' && chance === 0 ? undefined : percent(chance);
  }
  return current(view).misses === null ? undefined : percent(ESCAPE.faces.length / FACES.length);
}
