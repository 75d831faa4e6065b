import { nextScenario } from '#machines/avel/campaign.ts';
import type { State } from '#machines/avel/companion/state.ts';
import { SCENARIOS } from '#machines/avel/pieces.ts';
import type { Outcome } from '#machines/avel/state.ts';
import { defined } from '#machines/core/defined.ts';
import { cite } from '#machines/core/rule-id.ts';
import type { Line } from '#src/companion/guide.ts';
import { whoWins } from '#src/companion/phrases.ts';
import { QUEST_NAMES, questPicture, storyTitle } from './names.ts';
import { button, line, next, when, type Prompts } from './parts.ts';

const CAUSES: Record<Outcome['cause'], string> = {
  cleared: 'Avel is safe',
  delivered: 'The wizard has all that he needs',
  castle: 'A monster is in the castle',
  escape: 'A thief got away',
  deadline: 'Time has run out',
  catastrophe: 'A machine is broken',
};

const outcomeIn = ({ outcome }: State): Outcome => defined(outcome);

function storyEnding(state: State): Line[] {
  const part = outcomeIn(state).won ? 'Victory!' : 'Defeat!';
  return when(
    SCENARIOS.some((scenario) => scenario === state.choice.quest),
    line(cite('avel-stories'), `In the story “${storyTitle(state)}”, read “${part}”.`),
  );
}

export const ending: Prompts<'interlude' | 'over'> = {
  interlude: ({ state }) => ({
    who: CAUSES[outcomeIn(state).cause],
    say: outcomeIn(state).won ? 'You win this scenario!' : 'You lose this scenario. Try again!',
    steps: [
      ...storyEnding(state),
      line(cite('avel-campaign-fresh'), 'Clear the table. Heroes keep nothing.'),
    ],
    happenings: [button('We give up the campaign', { type: 'abandon' })],
    next: next(`Play ${QUEST_NAMES[defined(nextScenario(state))]}`),
  }),
  over: (now) => ({
    who: CAUSES[outcomeIn(now.state).cause],
    say: whoWins(now, 'The heroes'),
    pictures: [outcomeIn(now.state).won ? 'coat-of-arms' : questPicture(now.state)],
    steps: storyEnding(now.state),
  }),
};
