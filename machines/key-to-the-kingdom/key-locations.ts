import { shuffle } from '#machines/core/chance.ts';
import { defined } from '#machines/core/defined.ts';
import { withoutOne } from '#machines/core/lists.ts';
import { REVEALS } from '#machines/core/log.ts';
import { cite } from '#machines/core/rule-id.ts';
import { atlasOf } from './atlas.ts';
import { currentSpace } from './moving.ts';
import { logForActive } from './log.ts';
import { withAdventurer, type State } from './state.ts';
import { gainHolder } from './treasure.ts';
import { beginTrial } from './trial.ts';

function reshuffle(state: State): State {
  const [deck, chance] = shuffle(state.chance, state.discards);
  const next = { ...state, deck, chance, discards: [] };
  return logForActive(next, cite('key-monsters-run-out'), { type: 'reshuffled' });
}

/** The card is counted among the discards from the moment that it is drawn. */
export function drawMonster(state: State): State {
  const ready = state.deck.length > 0 ? state : reshuffle(state);
  const [id, ...deck] = ready.deck;
  const monster = defined(state.components.monsters.find((each) => each.id === id));
  const drawn = { ...ready, deck, discards: [...ready.discards, monster.id] };
  const faced = { type: 'faced', name: monster.name } as const;
  return beginTrial(logForActive(drawn, cite('key-fight'), faced, REVEALS), 'monsters', monster);
}

export function holderIsThere(state: State): boolean {
  return state.guarded.includes(currentSpace(state).world);
}

export function goIn(state: State): State {
  const { world } = currentSpace(state);
  const inside = withAdventurer(state, { place: atlasOf(state).sole('location', world).id });
  const next = logForActive(inside, cite('key-fight-won'), { type: 'entered', world });
  if (!holderIsThere(state))
    return logForActive(next, cite('key-location-empty'), { type: 'foundNothing', world });
  const taken = { ...next, guarded: withoutOne(state.guarded, world) };
  const logged = logForActive(taken, cite('key-locations'), { type: 'tookHolder', world });
  return gainHolder(logged, world);
}
