import * as v from 'valibot';
import { shuffle } from '#machines/core/chance.ts';
import { defined } from '#machines/core/defined.ts';
import type { Refusal } from '#machines/core/game.ts';
import { nth } from '#machines/core/lists.ts';
import { logged } from '#machines/core/log.ts';
import { refuse } from '#machines/core/refusal.ts';
import { cite, type RuleId } from '#machines/core/rule-id.ts';
import { capitalised } from '#machines/core/words.ts';
import { withEnemy, withHidden, withTaskDone, withTasks } from '../changes.ts';
import type { Trick } from '../components.ts';
import { bagOf, upgradable } from '../gear.ts';
import { atFullToughness, earn, heal } from '../heroes.ts';
import { gain } from '../items.ts';
import { logForActive } from '../log.ts';
import { currentTask, enemyOf, heroOf, isBoss, landOf } from '../lookups.ts';
import { removeEnemy } from '../monsters.ts';
import {
  atEnemies,
  enemyField,
  itemField,
  move,
  spiritField,
  tileField,
  toTiles,
} from '../move-parts.ts';
import type { MoveOf } from '../moves.ts';
import { spiritName } from '../names.ts';
import { CASTLE, LONGEST_NAME, SPIRIT_COINS, SPIRITS, type Spirit } from '../pieces.ts';
import { spendSpirit } from '../spirit-pile.ts';
import type { PublicState, State } from '../state.ts';
import type { Module } from './module.ts';

/** A spirit either changes a roll, as a trick, or is called on its hero's turn. */
interface SpiritPower {
  readonly rule: RuleId;
  readonly trick?: Trick;
  /** Why it can do nothing now. */
  blocked?(state: PublicState, rule: RuleId): Refusal | undefined;
  call?(state: State, rule: RuleId): State;
}

const unless =
  (useful: (state: PublicState) => unknown, reason: string): SpiritPower['blocked'] =>
  (state, rule) =>
    useful(state) ? undefined : refuse(rule, reason);

const onMonster = (spirit: 'push' | 'slay'): Omit<SpiritPower, 'rule'> => ({
  blocked: unless(
    ({ enemies }) => !enemies.every(isBoss),
    'No small or big monster is on the map.',
  ),
  call: (state) => withTasks(state, { kind: 'haunt', seat: state.active, spirit }),
});

const SPIRIT_POWERS: Record<Spirit, SpiritPower> = {
  coins: {
    rule: cite('avel-spirit-coins'),
    call: (state, rule) => earn(state, SPIRIT_COINS, rule),
  },
  heal: {
    rule: cite('avel-spirit-heal'),
    blocked: atFullToughness,
    call: (state, rule) => heal(state, state.active, 2, rule),
  },
  stride: {
    rule: cite('avel-spirit-move'),
    blocked: unless(
      ({ ongoing }) => ongoing?.kind === 'move',
      'This spirit adds to a move action. Take your first step, then call it.',
    ),
    call: (state) => ({
      ...state,
      ongoing: { kind: 'move', left: defined(state.ongoing).left + 2 },
    }),
  },
  action: {
    rule: cite('avel-spirit-action'),
    call: (state) => ({ ...state, actions: state.actions + 1 }),
  },
  search: {
    rule: cite('avel-spirit-bag'),
    blocked: unless((state) => bagOf(state).length, 'The bag is empty.'),
    call: (state) => withTasks(state, { kind: 'take', seat: state.active }),
  },
  upgrade: {
    rule: cite('avel-spirit-upgrade'),
    blocked: unless(
      (state) => upgradable(state.components, heroOf(state)).length,
      'You have no basic weapon, shield or helmet.',
    ),
    call: (state) => withTasks(state, { kind: 'upgrade', seat: state.active }),
  },
  push: { rule: cite('avel-spirit-push'), ...onMonster('push') },
  slay: { rule: cite('avel-spirit-defeat'), ...onMonster('slay') },
  change: { rule: cite('avel-spirit-blanks'), trick: { kind: 'change', count: 2 } },
  symbols: {
    rule: cite('avel-spirit-symbols'),
    trick: { kind: 'add', symbols: ['attack', 'defence', 'defence'] },
  },
  blank: { rule: cite('avel-spirit-cancel'), trick: { kind: 'blank', count: 2 } },
  reroll: { rule: cite('avel-spirit-reroll'), trick: { kind: 'reroll', count: 3 } },
};

/** The one pile that Titania and the cruel hunters share. */
export const spirits: Module = {
  setUp(state) {
    const [pile, chance] = shuffle(state.chance, SPIRITS);
    return withHidden({ ...state, chance }, { spirits: pile });
  },
  aids: (state) =>
    heroOf(state).spirits.flatMap((spirit) => {
      const { rule, trick } = SPIRIT_POWERS[spirit];
      return trick ? { source: spirit, rule, trick, spirit } : [];
    }),
};

export function callSpirit(state: State, { spirit }: MoveOf<'call'>): State {
  const { rule, call } = SPIRIT_POWERS[spirit];
  const ongoing = spirit === 'coins' || spirit === 'stride' ? state.ongoing : null;
  return defined(call)(spendSpirit({ ...state, ongoing }, spirit, rule), rule);
}

export function nameSpirit(state: State, { spirit, text }: MoveOf<'name'>): State {
  const name = text.trim();
  const next = { ...state, spiritNames: { ...state.spiritNames, [spirit]: name } };
  return logForActive(next, cite('avel-spirit-names'), { type: 'named', spirit, name });
}

export const takeFromBag = (state: State, { item }: MoveOf<'take'>): State =>
  gain(withTaskDone(state), item, cite('avel-spirit-bag'));

export function sendSpirit(state: State, move: MoveOf<'haunt'>): State {
  const { seat, spirit } = currentTask(state, 'haunt');
  if (spirit === 'push')
    return withTasks(withTaskDone(state), { kind: 'shove', seat, enemy: move.enemy });
  const enemy = enemyOf(state, move.enemy);
  return logged(removeEnemy(withTaskDone(state), enemy, 'spirit'), cite('avel-spirit-defeat'), {
    type: 'fell',
    enemy: enemy.name,
  });
}

export function pushMonster(state: State, { tile }: MoveOf<'shove'>): State {
  const { id, name } = enemyOf(state, currentTask(state, 'shove').enemy);
  const event = { type: 'shoved', enemy: name, tile: state.tiles[tile] ?? null } as const;
  return logged(withEnemy(withTaskDone(state), id, { tile }), cite('avel-spirit-push'), event);
}

export const spiritMoves = {
  call: move(spiritField, {
    candidates: (state) => heroOf(state).spirits.map((spirit) => ({ spirit })),
    otherwise: () => refuse(cite('avel-spirit-use'), 'You do not have that spirit.'),
    check(state, { spirit }) {
      const { rule, trick, blocked } = SPIRIT_POWERS[spirit];
      if (trick)
        return refuse(
          rule,
          `${capitalised(spiritName(state, spirit))} helps only in a clash, after the dice are rolled.`,
        );
      if (state.battle && spirit !== 'coins')
        return refuse(rule, 'You cannot call this spirit during a battle.');
      return blocked?.(state, rule);
    },
  }),
  name: move(
    { ...spiritField, text: v.string() },
    {
      candidates: (state) =>
        heroOf(state)
          .spirits.filter((spirit) => !state.spiritNames[spirit])
          .map((spirit) => ({ spirit, text: spiritName(state, spirit) })),
      otherwise: () =>
        refuse(cite('avel-spirit-names'), 'You may name a spirit of your own, once.'),
      check: (_state, { text }) =>
        text.trim() && text.length <= LONGEST_NAME
          ? undefined
          : refuse(
              cite('avel-spirit-names'),
              `A spirit’s name needs 1 to ${LONGEST_NAME} characters.`,
            ),
    },
  ),
  take: move(itemField, {
    candidates: (state) => bagOf(state).map((item) => ({ item })),
    otherwise: () => refuse(cite('avel-spirit-bag'), 'That item is not in the bag.'),
  }),
  haunt: move(enemyField, {
    candidates: ({ enemies }) => atEnemies(enemies),
    check: (state, { enemy }) =>
      isBoss(enemyOf(state, enemy))
        ? refuse(cite('avel-spirit-bosses'), 'This spirit works only on small and big monsters.')
        : undefined,
  }),
  shove: move(tileField, {
    candidates: (state) =>
      toTiles(nth(landOf(state).near, enemyOf(state, currentTask(state, 'shove').enemy).tile)),
    otherwise: () => refuse(cite('avel-spirit-push'), 'Choose a tile next to the monster.'),
    check(state, { tile }) {
      if (tile === CASTLE)
        return refuse(
          cite('avel-spirit-push-castle'),
          'The spirit will not push a monster into the castle.',
        );
      return tile === landOf(state).half
        ? refuse(cite('avel-spirit-push-where'), 'Monsters never stand on a half tile.')
        : undefined;
    },
  }),
};
