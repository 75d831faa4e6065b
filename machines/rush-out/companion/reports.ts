import * as v from 'valibot';
import { reportWriter } from '#machines/core/companion/companion.ts';
import type { MoveIn } from '#machines/core/moves.ts';
import { refuse } from '#machines/core/refusal.ts';
import { cite } from '#machines/core/rule-id.ts';
import { whole } from '#machines/core/schemas.ts';
import { ROUNDS_TO_WIN } from '../components.ts';
import { SIDES } from '../state.ts';
import { MODES, TOPICS, type State } from './state.ts';

const report = reportWriter<State>();
const side = v.picklist(SIDES);

export const reports = {
  next: report({}),
  choose: report({ mode: v.picklist(MODES) }),
  skip: report({}),
  explain: report({ topic: v.picklist(TOPICS) }, ({ withFamiliars }, { topic }) =>
    withFamiliars || (topic !== 'tile' && topic !== 'familiarOff')
      ? undefined
      : refuse(cite('rush-add-on-when'), 'This game has no Familiars.'),
  ),
  restart: report({}),
  win: report({ side }),
  correctWins: report({ side, wins: whole(0, ROUNDS_TO_WIN) }),
};

export type Report = MoveIn<typeof reports>;
