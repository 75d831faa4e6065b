import type { Seat } from '#machines/core/game.ts';
import { nth, range, withoutOne } from '#machines/core/lists.ts';
import { cite, type RuleId } from '#machines/core/rule-id.ts';
import { TOKENS, type Components, type Item, type Token, type YellowFace } from './components.ts';
import { logForActive } from './log.ts';
import { withDaredevil, current, hasOption, type PublicState, type State } from './state.ts';

export function tokenOf(item: Item): Token {
  return item === 'tiger' ? 'cat' : item;
}

export function isCoin(item: Item): item is 'silver' | 'gold' {
  return item === 'silver' || item === 'gold';
}

export function hasRoom(state: PublicState): boolean {
  return current(state).items.length < state.components.capacity;
}

/** The Items that this adventure uses, other than coins. */
export function adventureItems({ components, adventure }: PublicState): Token[] {
  const { trapdoors } = components.adventures[adventure];
  return TOKENS.filter((token) => !isCoin(token) && trapdoors[token]);
}

/** The kinds of Item that Gesundheit! may give, whether or not the supply has any left. */
export function gesundheitItems(state: PublicState): readonly Token[] {
  return hasOption(state, 'any-item') ? TOKENS : adventureItems(state);
}

export function gesundheitChoices(state: PublicState): Token[] {
  return hasRoom(state) ? gesundheitItems(state).filter((token) => state.supply[token] > 0) : [];
}

export function treasureFor({ goldFrom }: Components, face: YellowFace): Token | null {
  if (face === 'wake') return null;
  return face >= goldFrom ? 'gold' : 'silver';
}

/** The other players who hold the token that the active player is owed. */
export function holders({ daredevils, active, owed }: PublicState): Seat[] {
  return range(daredevils.length).filter(
    (seat) => seat !== active && nth(daredevils, seat).items.some((item) => tokenOf(item) === owed),
  );
}

export function withTigers(items: readonly Item[]): Item[] {
  return items.map((item) => (item === 'cat' ? 'tiger' : item));
}

function fromSupply(state: State, token: Token): State {
  const supply = { ...state.supply, [token]: state.supply[token] - 1 };
  return withDaredevil(
    { ...state, supply, owed: null },
    { items: [...current(state).items, token] },
  );
}

export function toSupply(state: State, item: Item, seat = state.active): State {
  const token = tokenOf(item);
  const supply = { ...state.supply, [token]: state.supply[token] + 1 };
  const items = withoutOne(nth(state.daredevils, seat).items, item);
  return withDaredevil({ ...state, supply }, { items }, seat);
}

export function take(state: State, token: Token, rule: RuleId): State {
  return logForActive(fromSupply(state, token), rule, { type: 'gained', item: token });
}

export function owedToken({ owed }: PublicState): Token {
  if (!owed) throw new Error('No token is owed');
  return owed;
}

export function steal(state: State, from: Seat): State {
  const token = owedToken(state);
  const item = nth(state.daredevils, from).items.includes(token) ? token : 'tiger';
  const next = fromSupply(toSupply(state, item, from), token);
  return logForActive(next, cite('patatrap-empty-supply'), { type: 'stole', item: token, from });
}

export function discard(state: State, item: Item): State {
  return logForActive(toSupply(state, item), cite('patatrap-thief'), { type: 'discarded', item });
}
