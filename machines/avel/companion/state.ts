import type { Party } from '#machines/core/companion/companion.ts';
import type { ChartState, Seat } from '#machines/core/game.ts';
import { range } from '#machines/core/lists.ts';
import { parseVariant } from '#machines/core/variant.ts';
import { BOX } from '../box.ts';
import type { Tally } from '../clash.ts';
import type { Components } from '../components.ts';
import { forPlayers } from '../lookups.ts';
import type { Price } from '../names.ts';
import type { IMMEDIATE_EFFECTS, PERMANENT_EFFECTS, Power, QuestId, Supply } from '../pieces.ts';
import { CAMPAIGN, choiceOf } from '../setup.ts';
import type { PublicState } from '../state.ts';
import type { Topic } from './topics.ts';

export const ELVES = ['Oberon', 'Titania'] as const;

export type Elf = (typeof ELVES)[number];
export type Supplies = Readonly<Record<Supply, number>>;

export interface Battle {
  /** A place in `dials`, or `null` for a small or big monster. */
  readonly boss: number | null;
  /** The clashes rolled so far. The other fields are of the last one. */
  readonly clash: number;
  readonly rolled: Tally;
  readonly dealt: number;
  readonly taken: number;
}

/** The fields that it shares with the full game mean the same, so the game's rules can read them. */
export interface State
  extends ChartState, Pick<PublicState, 'choice' | 'campaign' | 'moon' | 'night' | 'outcome'> {
  readonly heroes: readonly Seat[];
  readonly active: Seat;
  readonly stunned: boolean;
  readonly topic: Topic;
  readonly battle: Battle | null;
  /** Each boss's toughness, once it has appeared. Three are in the order of `COLOURS`. */
  readonly dials: readonly number[];
  /** The boss that last stepped on a trap. */
  readonly trapped: number;
  /** The effects on the Moon Monster's tokens. */
  readonly pair: {
    readonly immediate: (typeof IMMEDIATE_EFFECTS)[number];
    readonly permanent: (typeof PERMANENT_EFFECTS)[number];
  } | null;
  /** The elf who was last met. */
  readonly elf: Elf;
  /** The tiles that an elf walks for each face, once the table has read them out. */
  readonly walk: Components['walk'] | null;
  /** The price on Oberon's figure, if the table has entered it. */
  readonly price: Price | null;
  readonly shards: number;
  readonly atWorkshop: boolean;
  readonly delivered: Supplies;
  readonly needed: Supplies;
  /** Each moon power's level: 0, 1 or 2. The machines themselves show their charge. */
  readonly powers: Readonly<Record<Power, number>>;
}

const NO_SUPPLIES = { wall: 0, seal: 0, trap: 0 };

type Kept = Pick<State, 'choice' | 'campaign' | 'heroes' | 'walk'>;

export function beginQuest({ choice, campaign, heroes, walk }: Kept, quest: QuestId): State {
  return {
    log: [],
    choice: { ...choice, quest },
    campaign,
    heroes,
    walk,
    moon: forPlayers({ heroes }, BOX.moon.start),
    night: 0,
    outcome: null,
    active: 0,
    stunned: false,
    topic: 'move',
    battle: null,
    dials: [],
    trapped: 0,
    pair: null,
    elf: 'Oberon',
    price: null,
    shards: 0,
    atWorkshop: false,
    delivered: NO_SUPPLIES,
    needed: NO_SUPPLIES,
    powers: { reroll: 0, heal: 0, move: 0 },
  };
}

export function setUp({ variant, seats }: Party): State {
  const choice = choiceOf(variant);
  const campaign = parseVariant(variant).base === CAMPAIGN ? { defeats: 0 } : null;
  return beginQuest({ choice, campaign, heroes: range(seats), walk: null }, choice.quest);
}

export const isQuest = ({ choice }: State, quest: QuestId): boolean => choice.quest === quest;

export const isLastHero = ({ active, heroes }: State): boolean => active === heroes.length - 1;

export const startTurn = (state: State, active: Seat): State => ({
  ...state,
  active,
  stunned: false,
  battle: null,
});

export const winners = ({ outcome, heroes }: State): readonly Seat[] =>
  outcome?.won ? heroes : [];
