// The moon powers. Which machine gives which, and at what charge, is printed on the machines.
import { TOP_POWER, type Report } from '#machines/avel/companion/reports.ts';
import type { State } from '#machines/avel/companion/state.ts';
import { POWERS, type Power } from '#machines/avel/pieces.ts';
import { cite } from '#machines/core/rule-id.ts';
import { plural } from '#machines/core/words.ts';
import type { Dial, Form, Line } from '#src/companion/guide.ts';
import { answersFor, line, when } from './parts.ts';

const LABELS: Record<Power, string> = {
  reroll: 'Reroll power',
  heal: 'Healing power',
  move: 'Moving power',
};

export const powerDial = (power: Power): Dial => ({
  label: LABELS[power],
  min: 0,
  max: TOP_POWER,
  words: ['Off', '1', '2'],
});

export const powersForm = ({ powers }: State, label: string): Form<Report> => ({
  label,
  fields: POWERS.map((id) => ({ id, ...powerDial(id), initial: powers[id] })),
  report: (answer) => ({ type: 'readPowers', powers: answersFor(POWERS, answer) }),
});

/** What a power does now, if it is on. */
export function powerLines({ powers }: State, power: Power): Line[] {
  const level = powers[power];
  const lines = {
    reroll: line(
      cite('avel-power-reroll'),
      `Moon power: reroll ${plural(level, 'die', 'dice')}, once a battle.`,
    ),
    heal: line(cite('avel-power-heal'), `Moon power: every hero gets ${level} toughness back.`),
    move: line(cite('avel-power-move'), `Moon power: a move may go ${plural(level, 'tile')} more.`),
  };
  return when(level > 0, lines[power]);
}
