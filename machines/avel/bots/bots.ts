import type { Advice, Bots } from '#machines/core/bot.ts';
import { best } from '#machines/core/lists.ts';
import type { Avel } from '../game.ts';
import type { Move } from '../moves.ts';
import type { View } from '../view.ts';
import { fightOn } from './battle.ts';
import { weigh } from './choices.ts';
import { takeTurn } from './turn.ts';

/** The easy bot misjudges each plan by up to this factor, and forgets its tricks in battle. */
const MISJUDGEMENT = 3;

function advise(view: View, legal: readonly Move[], misjudgement: () => number): Advice<Avel> {
  if (view.battle) return fightOn(view, legal);
  if (view.phase === 'act') return takeTurn(view, legal, misjudgement);
  const move = best(legal, (each) => weigh(view, each)[0]);
  return { move, reason: weigh(view, move)[1] };
}

export const bots: Bots<Avel> = {
  coach: ({ view, legal }) => advise(view, legal, () => 1),
  easy: ({ view, legal }, random) =>
    advise(
      view,
      legal.filter(({ type }) => type !== 'use'),
      () => MISJUDGEMENT ** random.fraction(),
    ),
};
