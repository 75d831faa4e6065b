import { shuffle } from '#machines/core/chance.ts';
import type { Deal } from '#machines/core/game.ts';
import { nth, range } from '#machines/core/lists.ts';
import { logged } from '#machines/core/log.ts';
import { cite } from '#machines/core/rule-id.ts';
import { parseVariant } from '#machines/core/variant.ts';
import type { Components } from './components.ts';
import { ALWAYS_DEALT } from './geography.ts';
import { mapOf } from './lookups.ts';
import { modulesOf, questOf } from './modules/index.ts';
import { refillLairs } from './monsters.ts';
import {
  CASTLE,
  DIFFICULTIES,
  MAPS,
  MODES,
  QUESTS,
  SCENARIOS,
  type QuestId,
  type Tile,
} from './pieces.ts';
import { startRound } from './round.ts';
import type { Choice, State } from './state.ts';

export const CAMPAIGN = 'campaign';
/** The option by which Oberon and Titania walk back out of a dead end. */
export const RETRACE = 'retrace';

const START: readonly Tile[] = ['castle', 'glade', 'market', 'woods'];
const HALF_TILES: Partial<Record<QuestId, Tile[]>> = {
  'jump-the-castle': ['hideout'],
  'precious-transport': ['workshop'],
};
/** The walls in the box, and the seals, and the traps. */
export const DEFENCES = 3;

/** The tiles in play, with the face-down ones in this order. */
export const mapTiles = (quest: QuestId, faceDown: readonly Tile[]): Tile[] => [
  ...START,
  ...faceDown,
  ...(HALF_TILES[quest] ?? []),
];

/** The state before any mode or scenario adds to it. */
function baseState(
  { components, seats, chance: luck }: Omit<Deal<Components>, 'variant'>,
  choice: Choice,
): State {
  const tokens = (kind: string): number[] =>
    range(components.monsters.length).filter((token) => components.monsters[token]?.kind === kind);
  const [dealt, afterTiles] = shuffle(luck, components.deck.slice(0, ALWAYS_DEALT + seats - 1));
  const [small, afterSmall] = shuffle(afterTiles, tokens('small'));
  const [big, afterBig] = shuffle(afterSmall, tokens('big'));
  const [bag, chance] = shuffle(afterBig, range(components.items.length));
  const modePiles = { magic: [], spirits: [], immediate: [], permanent: [] };
  const half = HALF_TILES[choice.quest] ?? [];
  const { toughness, coins } = components.hero;
  return {
    components,
    chance,
    log: [],
    choice,
    hidden: { tiles: mapTiles(choice.quest, dealt), small, big, ...modePiles },
    tiles: [...START, ...dealt.map(() => null), ...half],
    heroes: bag.slice(0, seats).map((id) => ({
      tile: CASTLE,
      toughness,
      coins,
      items: [{ id, upgraded: false }],
      trophies: [],
      spirits: [],
    })),
    enemies: [],
    discards: [],
    moon: nth(components.moon.start, seats - 1),
    night: 0,
    stock: { wall: DEFENCES, seal: DEFENCES, traps: range(DEFENCES) },
    walls: 0,
    seals: [],
    traps: [],
    active: 0,
    actions: 0,
    ended: false,
    ongoing: null,
    fired: [],
    battle: null,
    wish: null,
    debts: [],
    march: null,
    outcome: null,
    oberon: null,
    titania: null,
    spiritNames: {},
    pair: null,
    cart: null,
    machines: null,
    campaign: null,
  };
}

export function layOut(deal: Omit<Deal<Components>, 'variant'>, choice: Choice): State {
  const base = baseState(deal, choice);
  const { rules } = questOf(base);
  const named = logged(base, rules.goal, { type: 'began', quest: choice.quest });
  const map = mapOf(base);
  const begun = logged(
    logged(named, rules.setup, { type: 'setUp' }),
    map === base.components.maps.basic ? cite('avel-basic-layout') : cite('avel-scenario-maps'),
    { type: 'laidOut', map: map.name },
  );
  const joined = modulesOf(base).reduce((next, module) => module.setUp?.(next) ?? next, begun);
  return startRound(refillLairs(joined, cite('avel-setup-monsters')));
}

export function choiceOf(variant: string): Choice {
  const { base, extras } = parseVariant(variant);
  return {
    quest: QUESTS.find((quest) => quest === base) ?? SCENARIOS[0],
    modes: MODES.filter((mode) => extras.includes(mode)),
    difficulty: DIFFICULTIES.find((difficulty) => extras.includes(difficulty)) ?? 'easy',
    map: extras.includes(MAPS[0]) ? 0 : Number(extras.includes(MAPS[1])),
    ...(extras.includes(RETRACE) && { retrace: true }),
  };
}

export function setUp(deal: Deal<Components>): State {
  const campaign = parseVariant(deal.variant).base === CAMPAIGN ? { defeats: 0 } : null;
  return { ...layOut(deal, choiceOf(deal.variant)), campaign };
}
