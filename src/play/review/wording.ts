import type { GameTypes, Seat } from '#machines/core/game.ts';
import type { Decision } from '#machines/core/review/decisions.ts';
import type { Findings, Review } from '#machines/core/review/review.ts';
import type { TurningPoint } from '#machines/core/review/turning-points.ts';
import { plural } from '#machines/core/words.ts';

export type Moment<T extends GameTypes> = TurningPoint | Decision<T>;

/** In the order that they are worked out, so that none moves under a thumb. */
export function momentsOf<T extends GameTypes>({ turns, findings }: Review<T>): Moment<T>[] {
  return [
    ...turns,
    ...(findings?.mistakes ?? []),
    ...(findings?.praised ? [findings.praised] : []),
  ];
}

export function titleOf<T extends GameTypes>(
  moment: Moment<T>,
  seat: Seat,
  names: readonly string[],
): string {
  if (moment.kind !== 'turn') return moment.kind === 'good' ? 'Well played' : 'There was better';
  const isWelcome = moment.swing > 0;
  if (moment.byLuck) return isWelcome ? 'A stroke of luck' : 'Bad luck';
  if (moment.seat === seat) return isWelcome ? 'You gained ground' : 'You lost ground';
  return `${names[moment.seat]}’s turn ${isWelcome ? 'helped you' : 'set you back'}`;
}

/** Tells luck from play. */
export function verdictOf<T extends GameTypes>(
  { judged, sound }: Findings<T>,
  fortune: NonNullable<Review<T>['fortune']>,
  won: boolean,
): string {
  const luck = {
    good: 'Luck was with you',
    even: 'Luck was about even',
    bad: 'Luck was against you',
  };
  if (judged === 0) return `${luck[fortune]}. You had no decision that we can judge.`;
  const slips = judged - sound;
  const play =
    slips === 0
      ? `We found no fault in your ${plural(judged, 'decision')}`
      : `${slips} of your ${plural(judged, 'decision')} could have been better`;
  const both = `${luck[fortune]}. ${play}.`;
  if (won) return fortune !== 'good' && slips === 0 ? `You earned this win. ${both}` : both;
  if (fortune === 'bad' && slips === 0) return `That was bad luck, and not bad play. ${play}.`;
  return both;
}
