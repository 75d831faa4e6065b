import { shuffle } from '#machines/core/chance.ts';
import type { Refusal } from '#machines/core/game.ts';
import { nth } from '#machines/core/lists.ts';
import { logged } from '#machines/core/log.ts';
import { refuse } from '#machines/core/refusal.ts';
import { cite, type RuleId } from '#machines/core/rule-id.ts';
import { capitalised } from '#machines/core/words.ts';
import { owing, settled, withEnemy, withHidden } from '../changes.ts';
import type { Trick } from '../components.ts';
import { bagOf, upgradable } from '../gear.ts';
import { earn, heal, unhurt } from '../heroes.ts';
import { gain } from '../items.ts';
import { harm } from '../monsters.ts';
import type { MoveRules } from '../moves.ts';
import { spiritName } from '../names.ts';
import { CASTLE, SPIRIT_COINS, SPIRITS, type Spirit } from '../pieces.ts';
import { dismiss } from '../spirit-pile.ts';
import type { State, Table } from '../state.ts';
import { debtOf, enemyOf, heroOf, isBoss, landOf, present } from '../table.ts';
import type { Module } from './module.ts';

export const LONGEST_NAME = 20;

/** A spirit either changes a roll, as a trick, or is called on its hero's turn. */
interface Gift {
  readonly rule: RuleId;
  readonly trick?: Trick;
  /** Why it can do nothing now. */
  idle?(table: Table, rule: RuleId): Refusal | undefined;
  call?(state: State, rule: RuleId): State;
}

const unless =
  (useful: (table: Table) => unknown, reason: string): Gift['idle'] =>
  (table, rule) =>
    useful(table) ? undefined : refuse(rule, reason);

const haunting = (spirit: 'push' | 'slay'): Omit<Gift, 'rule'> => ({
  idle: unless(({ enemies }) => !enemies.every(isBoss), 'No small or big monster is on the map.'),
  call: (state) => owing(state, { kind: 'haunt', seat: state.active, spirit }),
});

export const GIFTS: Record<Spirit, Gift> = {
  coins: {
    rule: cite('avel-spirit-coins'),
    call: (state, rule) => earn(state, SPIRIT_COINS, rule),
  },
  heal: {
    rule: cite('avel-spirit-heal'),
    idle: unhurt,
    call: (state, rule) => heal(state, state.active, 2, rule),
  },
  stride: {
    rule: cite('avel-spirit-move'),
    idle: unless(
      ({ ongoing }) => ongoing?.kind === 'move',
      'This spirit adds to a move action. Take your first step, then call it.',
    ),
    call: (state) => ({
      ...state,
      ongoing: { kind: 'move', left: present(state.ongoing).left + 2 },
    }),
  },
  action: {
    rule: cite('avel-spirit-action'),
    call: (state) => ({ ...state, actions: state.actions + 1 }),
  },
  search: {
    rule: cite('avel-spirit-bag'),
    idle: unless((table) => bagOf(table).length, 'The bag is empty.'),
    call: (state) => owing(state, { kind: 'take', seat: state.active }),
  },
  upgrade: {
    rule: cite('avel-spirit-upgrade'),
    idle: unless(
      (table) => upgradable(table.components, heroOf(table)).length,
      'You have no basic weapon, shield or helmet.',
    ),
    call: (state) => owing(state, { kind: 'upgrade', seat: state.active }),
  },
  push: { rule: cite('avel-spirit-push'), ...haunting('push') },
  slay: { rule: cite('avel-spirit-defeat'), ...haunting('slay') },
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
  aids: (table) =>
    heroOf(table).spirits.flatMap((spirit) => {
      const { rule, trick } = GIFTS[spirit];
      return trick ? { source: spirit, rule, trick, spirit } : [];
    }),
};

const notHeld = (): Refusal => refuse(cite('avel-spirit-use'), 'You do not have that spirit.');

export const spiritMoves: MoveRules<'call' | 'name' | 'take' | 'haunt' | 'shove'> = {
  call: {
    offers: (table) => heroOf(table).spirits.map((spirit) => ({ type: 'call', spirit })),
    stray: notHeld,
    check(table, { spirit }) {
      const { rule, trick, idle } = GIFTS[spirit];
      if (trick)
        return refuse(
          rule,
          `${capitalised(spiritName(table, spirit))} helps only in a clash, after the dice are rolled.`,
        );
      if (table.battle && spirit !== 'coins')
        return refuse(rule, 'You cannot call this spirit during a battle.');
      return idle?.(table, rule);
    },
    apply(state, { spirit }) {
      const { rule, call } = GIFTS[spirit];
      const ongoing = spirit === 'coins' || spirit === 'stride' ? state.ongoing : null;
      return present(call)(dismiss({ ...state, ongoing }, spirit, rule), rule);
    },
  },
  name: {
    offers: (table) =>
      heroOf(table)
        .spirits.filter((spirit) => !table.spiritNames[spirit])
        .map((spirit) => ({ type: 'name', spirit, text: spiritName(table, spirit) })),
    stray: () => refuse(cite('avel-spirit-names'), 'You may name a spirit of your own, once.'),
    check: (_table, { text }) =>
      typeof text === 'string' && text.trim() && text.length <= LONGEST_NAME
        ? undefined
        : refuse(
            cite('avel-spirit-names'),
            `A spirit’s name needs 1 to ${LONGEST_NAME} characters.`,
          ),
    apply(state, { spirit, text }) {
      const name = text.trim();
      const next = { ...state, spiritNames: { ...state.spiritNames, [spirit]: name } };
      return logged(next, cite('avel-spirit-names'), {
        type: 'named',
        seat: state.active,
        spirit,
        name,
      });
    },
  },
  take: {
    offers: (table) => bagOf(table).map((item) => ({ type: 'take', item })),
    stray: () => refuse(cite('avel-spirit-bag'), 'That item is not in the bag.'),
    apply: (state, { item }) => gain(settled(state), item, cite('avel-spirit-bag')),
  },
  haunt: {
    offers: ({ enemies }) => enemies.map(({ id }) => ({ type: 'haunt', enemy: id })),
    check: (table, { enemy }) =>
      isBoss(enemyOf(table, enemy))
        ? refuse(cite('avel-spirit-bosses'), 'This spirit works only on small and big monsters.')
        : undefined,
    apply(state, move) {
      const { seat, spirit } = debtOf(state, 'haunt');
      if (spirit === 'push')
        return owing(settled(state), { kind: 'shove', seat, enemy: move.enemy });
      const enemy = enemyOf(state, move.enemy);
      return logged(
        harm(settled(state), enemy, enemy.toughness, 'spirit'),
        cite('avel-spirit-defeat'),
        { type: 'fell', enemy: enemy.name },
      );
    },
  },
  shove: {
    offers: (table) =>
      nth(landOf(table).near, enemyOf(table, debtOf(table, 'shove').enemy).tile).map((tile) => ({
        type: 'shove',
        tile,
      })),
    stray: () => refuse(cite('avel-spirit-push'), 'Choose a tile next to the monster.'),
    check(table, { tile }) {
      if (tile === CASTLE)
        return refuse(
          cite('avel-spirit-push-castle'),
          'The spirit will not push a monster into the castle.',
        );
      return tile === landOf(table).half
        ? refuse(cite('avel-spirit-push-where'), 'Monsters never stand on a half tile.')
        : undefined;
    },
    apply(state, { tile }) {
      const { id, name } = enemyOf(state, debtOf(state, 'shove').enemy);
      return logged(withEnemy(settled(state), id, { tile }), cite('avel-spirit-push'), {
        type: 'shoved',
        enemy: name,
        tile: state.tiles[tile] ?? null,
      });
    },
  },
};
