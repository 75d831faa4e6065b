import type { Refusal } from '#machines/core/game.ts';
import { refuse } from '#machines/core/refusal.ts';
import { cite, type RuleId } from '#machines/core/rule-id.ts';
import { NO_PEEKING, NOT_THE_TREEHOUSE, type Move } from './moves.ts';
import type { State } from './state.ts';

type Meta = { expects: (state: State, move: Move) => Refusal };
type Answers = Partial<Record<Move['type'], Refusal>>;

const IN_ANY_PHASE: Answers = {
  peek: NO_PEEKING,
  trade: refuse(cite('lane-no-trading'), 'A card stays with the Kid who drew it.'),
  keep: refuse(cite('lane-inventory'), 'No card stays in an inventory for the next round.'),
  withdraw: refuse(
    cite('lane-treehouse-locked'),
    'A stored card stays in the treehouse until Night.',
  ),
};

const noSkipping = (refusal: Refusal): Answers => ({ pass: refusal, stop: refusal });
export const MUST_DRAW = noSkipping(
  refuse(cite('lane-first-draw'), 'You must draw at least one card on your turn.'),
);
export const MUST_PLAY = noSkipping(
  refuse(cite('lane-night-must-play'), 'The Monster must play a card in every Night round.'),
);
export const ONE_LOCATION: Answers = {
  search: refuse(cite('lane-one-location'), 'You cannot change decks. Draw again here, or stop.'),
};

/** A phase's `meta`. It refuses a move by that move's own rule, or else says what is awaited. */
export const waitsFor = (rule: RuleId, awaited: string, answers: Answers = {}): Meta => ({
  expects({ night }, move) {
    if (move.type === 'search' && night)
      return refuse(cite('lane-night-clear'), 'The town has been put away for the Night.');
    if (move.type === 'search' && move.place === 'treehouse') return NOT_THE_TREEHOUSE;
    return answers[move.type] ?? IN_ANY_PHASE[move.type] ?? refuse(rule, awaited);
  },
});
