import { count, unique } from '#machines/core/lists.ts';
import { fits } from './backpack.ts';
import { ALWAYS_DEALT } from './geography.ts';
import { isBoss, landOf, toughnessLeft } from './lookups.ts';
import { MAGIC, SCENARIOS, SIZES, SPIRITS } from './pieces.ts';
import { mapTiles } from './setup.ts';
import type { State } from './state.ts';
import type { Phase } from './statechart.ts';

/** Whether these lists hold `size` things between them, with none twice. */
function holdEachOnce(size: number | undefined, lists: (readonly unknown[])[]): boolean {
  const all = lists.flat();
  return unique(all).length === all.length && all.length === (size ?? all.length);
}

/** Whether every tile, item, enemy and seat that the state names is in this game. */
function namesOnlyWhatExists(state: State): boolean {
  const { components, heroes, enemies, battle, debts, cart, hidden } = state;
  const pieces = [...enemies, ...state.traps, ...Object.values(state.machines ?? {}), cart];
  const tiles = [
    ...pieces.map((piece) => piece?.tile),
    ...enemies.map(({ goal }) => goal),
    ...Object.values(cart?.shards ?? {}),
  ];
  const { edge } = landOf(state);
  const ids = enemies.map(({ id }) => id);
  const named = [
    ...(battle ? [battle.enemy] : []),
    ...(state.march?.waiting ?? []),
    ...debts.flatMap((task) => (task.kind === 'shove' ? task.enemy : [])),
  ];
  const dealt = mapTiles(
    state.choice.quest,
    components.deck.slice(0, ALWAYS_DEALT + heroes.length - 1),
  );
  return (
    String([...hidden.tiles].sort()) === String(dealt.sort()) &&
    state.tiles.length === dealt.length &&
    tiles.every((tile) => typeof tile !== 'number' || tile < dealt.length) &&
    [state.oberon, state.titania].every(
      (elf) => !elf || edge[elf.place ?? edge.indexOf(elf.tile)] === elf.tile,
    ) &&
    heroes.every(({ items }) =>
      items.every(({ id }) => typeof id === 'string' || components.items[id]),
    ) &&
    holdEachOnce(undefined, [ids]) &&
    named.every((id) => ids.includes(id)) &&
    [state.active, ...debts.map(({ seat }) => seat)].every((seat) => heroes[seat]) &&
    (battle?.using?.picked ?? []).every((die) => battle?.dice[die]) &&
    (battle?.aids ?? []).every(
      ({ spirit }) => !spirit || heroes[state.active]?.spirits.includes(spirit),
    )
  );
}

/** Whether the pieces in play are those of the quest and the modes, at this point in the game. */
function fitsQuest(state: State): boolean {
  const { choice, hidden, moon, night } = state;
  return (
    !!state.oberon === choice.modes.includes('oberon') &&
    !!state.titania === choice.modes.includes('titania') &&
    !!state.cart === (choice.quest === 'precious-transport') &&
    !!state.machines === (choice.quest === 'moon-machines') &&
    (!state.campaign || SCENARIOS.some((scenario) => scenario === choice.quest)) &&
    hidden.immediate.length === hidden.permanent.length &&
    state.enemies.every((enemy) => isBoss(enemy) !== SIZES.some((size) => size === enemy.kind)) &&
    (night > 0
      ? moon === state.components.moon.track.length && (!!state.cart || state.tiles.every(Boolean))
      : moon < state.components.moon.track.length && !state.enemies.some(isBoss))
  );
}

/** Whether each field that a phase relies on is set in that phase, and in no other. */
function fitsPhase(
  { battle, wish, march, outcome, debts, campaign }: State,
  phase: Phase,
): boolean {
  const isIn = (...phases: Phase[]): boolean => phases.includes(phase);
  return (
    !!battle === isIn('ready', 'rolled', 'picking') &&
    !!battle?.using === isIn('picking') &&
    !!wish === isIn('wishing') &&
    !!outcome === isIn('interlude', 'over') &&
    (!!campaign || !isIn('story', 'interlude')) &&
    (!!outcome || (!!march === isIn('route', 'snare') && (debts[0]?.kind ?? phase) === phase))
  );
}

export function brokenInvariants(state: State, phase: Phase): string[] {
  const { components, choice, hidden, heroes, enemies, oberon, titania, machines } = state;
  if (!namesOnlyWhatExists(state)) return ['It names something that is not in this game.'];
  const hunted = choice.modes.includes('cruel-hunters');
  const tokens = [
    hidden.small,
    hidden.big,
    state.discards,
    enemies.filter((enemy) => !isBoss(enemy)).map(({ id }) => id),
    state.debts.flatMap((task) => (task.kind === 'claim' ? task.token : [])),
    ...heroes.map(({ trophies }) => trophies),
    ...Object.values(machines ?? {}).map((machine) => machine.tokens),
  ];
  const items = heroes.map((hero) => hero.items.map(({ id }) => id));
  const magic = [
    hidden.magic,
    oberon?.offer ? [oberon.offer] : [],
    ...items.map((ids) => ids.filter((id) => typeof id === 'string')),
  ];
  const spirits = [
    hidden.spirits,
    titania?.offer ? [titania.offer] : [],
    ...heroes.map((hero) => hero.spirits),
  ];
  const monsters = components.monsters.filter(({ kind }) => hunted || kind !== 'hunter').length;
  const lairsOn = (tile: number): number =>
    components.tiles[hidden.tiles[tile] ?? 'castle'].lairs.length;

  const checks: [boolean, string][] = [
    [fitsQuest(state), 'The pieces do not fit the quest.'],
    [fitsPhase(state, phase), 'The state does not fit its phase.'],
    [
      holdEachOnce(monsters, tokens) && tokens.flat().every((token) => components.monsters[token]),
      'A monster token is missing, or in two places.',
    ],
    [holdEachOnce(undefined, items), 'An item is in two places.'],
    [
      holdEachOnce(oberon ? MAGIC.length : 0, magic),
      'A magical item is missing, or in two places.',
    ],
    [
      holdEachOnce(titania || hunted ? SPIRITS.length : 0, spirits),
      'A spirit is missing, or in two places.',
    ],
    [
      state.tiles.every((tile, index) => !tile || tile === hidden.tiles[index]),
      'A tile has changed.',
    ],
    [
      heroes.every(({ toughness }) => toughness > 0 && toughness <= components.hero.toughness),
      'A hero’s toughness is out of range.',
    ],
    [
      heroes.every(({ coins, tile }) => coins >= 0 && state.tiles[tile]),
      'A hero has fewer than no coins, or is on a face-down tile.',
    ],
    [
      phase !== 'act' || heroes.every((hero) => fits(components, hero)),
      'That is more than a backpack holds.',
    ],
    [
      enemies.every((enemy) => toughnessLeft(enemy) > 0),
      'An enemy with that much damage is already defeated.',
    ],
    [
      state.seals.every((tile) => count(state.seals, tile) <= lairsOn(tile)),
      'A seal is on no lair.',
    ],
    [state.actions >= 0 && state.walls >= 0, 'More has been spent than there was.'],
  ];
  return checks.filter(([holds]) => !holds).map(([, broken]) => broken);
}
