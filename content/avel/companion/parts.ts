// What several of the companion's prompts share.
import type { AvelCompanion } from '#machines/avel/companion/index.ts';
import type { Report } from '#machines/avel/companion/reports.ts';
import { isQuest, type State } from '#machines/avel/companion/state.ts';
import type { Phase } from '#machines/avel/companion/statechart.ts';
import type { Topic } from '#machines/avel/companion/topics.ts';
import { count, nth, unique } from '#machines/core/lists.ts';
import type { RuleId } from '#machines/core/rule-id.ts';
import { listed } from '#machines/core/words.ts';
import type { Choice, Line, Moment, Prompt } from '#src/companion/guide.ts';

export type Now = Moment<AvelCompanion>;
export type Button = Choice<Report>;
export type Prompts<Some extends Phase> = Record<Some, (now: Now) => Prompt<Report>>;

export const line = (rule: RuleId, text: string, ...pictures: string[]): Line => ({
  rule,
  text,
  pictures,
});

export const button = (label: string, report: Report, picture?: string): Button => ({
  label,
  report,
  picture,
});

export const ask = (label: string, topic: Topic, picture: string): Button =>
  button(label, { type: 'ask', topic }, picture);

export const next = (label: string): Button => button(label, { type: 'next' });

export const back = (label = 'Back to my turn'): Button => button(label, { type: 'back' });

export const nextRound = ({ names }: Now): Button => next(`Next round: ${nth(names, 0)}`);

export const CLEARED = button('No monster is left!', { type: 'clear' }, 'castle');

/** These lines or buttons, if the condition holds. */
export const when = <T>(holds: boolean, ...things: T[]): T[] => (holds ? things : []);

/** A form's answers for these fields, by their ids. */
export const answersFor = <Id extends string>(
  ids: readonly Id[],
  answer: (id: string) => number,
): Record<Id, number> =>
  Object.fromEntries(ids.map((id) => [id, answer(id)])) as Record<Id, number>;

/** "2 green and 1 orange". */
export const counted = (things: readonly string[]): string =>
  listed(unique(things).map((thing) => `${count(things, thing)} ${thing}`));

const OPENING: readonly Phase[] = ['story', 'setup', 'moonTrack', 'needs', 'goal'];

export const isUnderWay = ({ phase, state }: Now): boolean =>
  !OPENING.includes(phase) && !state.outcome;

export const hasOberon = ({ choice }: State): boolean => choice.modes.includes('oberon');

export const hasSpirits = ({ choice }: State): boolean =>
  choice.modes.some((mode) => mode !== 'oberon');

export const isTransport = (state: State): boolean => isQuest(state, 'precious-transport');

export const isCharging = (state: State): boolean =>
  isQuest(state, 'moon-machines') && state.night === 0;
