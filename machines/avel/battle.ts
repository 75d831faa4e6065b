import { count, nth, range } from '#machines/core/lists.ts';
import { logged, REVEALS } from '#machines/core/log.ts';
import { refuse } from '#machines/core/refusal.ts';
import { cite, type RuleId } from '#machines/core/rule-id.ts';
import { owing } from './changes.ts';
import {
  blows,
  enemyPool,
  heroPool,
  spareDice,
  tally,
  workingGear,
  worksAgainst,
} from './clash.ts';
import { rollDice } from './dice.ts';
import { gearOf, heals, holds, sideOf } from './gear.ts';
import { earn, heal, noAction, spendAction, unhurt, wound } from './heroes.ts';
import { lose } from './items.ts';
import { modulesOf, questOf } from './modules/index.ts';
import { harm } from './monsters.ts';
import type { MoveRules } from './moves.ts';
import { CLASHES, type HeroDie, type ItemId, type Penalty } from './pieces.ts';
import type { Aid, Battle, Debt, Enemy, State, Table } from './state.ts';
import { enemiesOn, enemyOf, heroOf, isBoss, present, toughnessLeft } from './table.ts';

const MIXTURE_DICE = 3;

const PERMANENT_RULES: Partial<Record<Penalty, RuleId>> = {
  noArms: cite('avel-no-weapons-shields'),
  scales: cite('avel-cancel-attack'),
  fewerColoured: cite('avel-fewer-coloured-dice'),
  spikes: cite('avel-extra-attack'),
  noElixirs: cite('avel-shriek'),
  fewerGreen: cite('avel-fewer-green-dice'),
};
const MAGIC_RULES: Partial<Record<ItemId, RuleId>> = {
  scepter: cite('avel-scepter'),
  aegis: cite('avel-aegis'),
  silverHelmet: cite('avel-silver-helmet'),
};
const COLOUR_RULES: Partial<Record<Enemy['kind'], RuleId>> = {
  moonMonster: cite('avel-moon-monster-colours'),
  amphioze: cite('avel-amphioze-colour'),
};

const penaltyRule = ({ kind, penalty }: Enemy): RuleId =>
  kind === 'big'
    ? cite('avel-big-monster-penalties')
    : (PERMANENT_RULES[present(penalty)] ?? cite('avel-permanent-effects'));

export const foeOf = (table: Table): Enemy => enemyOf(table, present(table.battle).enemy);

export const withBattle = (state: State, change: Partial<Battle>): State => ({
  ...state,
  battle: { ...present(state.battle), ...change },
});

const spareIn = (table: Table): HeroDie[] =>
  spareDice(table.components, heroOf(table), foeOf(table), present(table.battle).boosts);

function gearAids(table: Table, enemy: Enemy): Aid[] {
  return workingGear(table.components, heroOf(table), enemy).flatMap((held) => {
    const { trick } = sideOf(table.components, held);
    if (!trick || !worksAgainst(trick, enemy)) return [];
    const rule =
      MAGIC_RULES[held.id] ??
      (trick.against && COLOUR_RULES[enemy.kind]) ??
      cite('avel-equipment-timing');
    return { source: gearOf(table.components, held.id).name, rule, trick };
  });
}

function battleRule(table: Table, enemy: Enemy): RuleId {
  const [{ rules }, here] = [questOf(table), enemiesOn(table, enemy.tile)];
  if (here.length > 1 && here.some(isBoss)) return rules.sharedTile;
  return isBoss(enemy) ? rules.battle : cite('avel-battle');
}

function reward(state: State, enemy: Enemy): State {
  const seat = state.active;
  const won = logged(state, isBoss(enemy) ? questOf(state).rules.battle : cite('avel-rewards'), {
    type: 'defeated',
    seat,
    enemy: enemy.name,
  });
  if (isBoss(enemy)) return won;
  const monster = nth(state.components.monsters, enemy.id);
  const { coins, items, upgrades } = monster.reward;
  const owed = (kind: 'feel' | 'upgrade', times: number): Debt[] =>
    range(times).map(() => ({ kind, seat }));
  const paid = owing(
    earn(won, coins, cite('avel-rewards')),
    ...owed('feel', items),
    ...owed('upgrade', upgrades),
  );
  return modulesOf(state).reduce((next, module) => module.reward?.(next, monster) ?? next, paid);
}

export const battleMoves: MoveRules<'fight' | 'drink' | 'addDie' | 'roll' | 'resolve' | 'retreat'> =
  {
    fight: {
      bar: noAction,
      offers: (table) =>
        enemiesOn(table, heroOf(table).tile).map(({ id }) => ({ type: 'fight', enemy: id })),
      stray: () => refuse(cite('avel-battle'), 'You can battle only an enemy on your own tile.'),
      apply(state, move) {
        const enemy = enemyOf(state, move.enemy);
        const aids = [
          ...gearAids(state, enemy),
          ...modulesOf(state).flatMap((module) => module.aids?.(state, enemy) ?? []),
        ];
        const battle = {
          enemy: enemy.id,
          clash: 0,
          boosts: [],
          spare: 0,
          aids,
          dice: [],
          added: [],
          using: null,
        };
        const next = logged({ ...spendAction(state), battle }, battleRule(state, enemy), {
          type: 'fought',
          seat: state.active,
          enemy: enemy.name,
        });
        return enemy.penalty
          ? logged(next, penaltyRule(enemy), { type: 'hindered', penalty: enemy.penalty })
          : next;
      },
    },
    drink: {
      offers: (table) =>
        heroOf(table)
          .items.filter(({ id }) => gearOf(table.components, id).shape === 'elixir')
          .map(({ id }) => ({ type: 'drink', item: id })),
      stray: () => refuse(cite('avel-elixirs'), 'You have no such elixir.'),
      check(table, { item }) {
        const { battle } = table;
        if (heals(table.components, item)) {
          const rule = cite('avel-healing-elixir');
          return battle
            ? refuse(rule, 'You cannot drink the healing elixir in a battle.')
            : unhurt(table, rule);
        }
        if (!battle || battle.clash > 0)
          return refuse(
            cite('avel-elixirs'),
            'Drink this as a battle begins, before its first roll.',
          );
        if (foeOf(table).penalty === 'noElixirs')
          return refuse(
            penaltyRule(foeOf(table)),
            `You cannot use elixirs against the ${foeOf(table).name} now.`,
          );
        const { dice } = gearOf(table.components, item).basic;
        return spareIn(table).some((die) => item === 'mixture' || dice.includes(die))
          ? undefined
          : refuse(cite('avel-dice-limit'), 'Every die that this could give is yours already.');
      },
      apply(state, { item }) {
        const drunk = (rule: RuleId): State => lose(state, state.active, item, rule, 'drank');
        if (item === 'mixture')
          return withBattle(drunk(cite('avel-might-mixture')), { spare: MIXTURE_DICE });
        if (!state.battle) {
          const rule = cite('avel-healing-elixir');
          return heal({ ...drunk(rule), ongoing: null }, state.active, Infinity, rule);
        }
        return withBattle(drunk(cite('avel-elixirs')), {
          boosts: [...state.battle.boosts, ...gearOf(state.components, item).basic.dice],
        });
      },
    },
    addDie: {
      bar: ({ battle }) =>
        battle?.spare
          ? undefined
          : refuse(
              cite('avel-might-mixture'),
              'The Might mixture gives up to 3 dice, before the first roll.',
            ),
      offers: (table) => spareIn(table).map((die) => ({ type: 'addDie', die })),
      stray: () => refuse(cite('avel-dice-limit'), 'Both dice of that colour are yours already.'),
      apply(state, { die }) {
        const { spare, boosts } = present(state.battle);
        return withBattle(state, { spare: spare - 1, boosts: [...boosts, die] });
      },
    },
    roll: {
      offers(table) {
        const extras = holds(heroOf(table), 'book') ? spareIn(table) : [];
        return extras.length > 0
          ? extras.map((extra) => ({ type: 'roll', extra }))
          : [{ type: 'roll' }];
      },
      stray: (table, { extra }) =>
        extra && holds(heroOf(table), 'book')
          ? refuse(cite('avel-dice-limit'), 'Both dice of that colour are yours already.')
          : refuse(
              cite('avel-book'),
              'A hero with the Book, and no other, chooses an extra die for each clash.',
            ),
      apply(state, { extra }) {
        const [hero, enemy, { clash, boosts }] = [
          heroOf(state),
          foeOf(state),
          present(state.battle),
        ];
        const own = heroPool(state.components, hero, enemy, extra ? [...boosts, extra] : boosts);
        const [dice, next] = rollDice(state, [...own, ...enemyPool(enemy)]);
        const { attack, threat } = tally({ dice, added: [] }, enemy);
        const hasScepter = workingGear(state.components, hero, enemy).some(
          ({ id }) => id === 'scepter',
        );
        const rule = extra
          ? cite('avel-book')
          : (hasScepter && MAGIC_RULES.scepter) || cite('avel-battle-dice');
        const event = {
          type: 'rolled',
          seat: state.active,
          clash: clash + 1,
          attacks: attack,
          against: threat,
        } as const;
        return logged(
          withBattle(next, { clash: clash + 1, spare: 0, dice, added: [] }),
          rule,
          event,
          REVEALS,
        );
      },
    },
    resolve: {
      offers: ({ battle }) =>
        range(
          count(
            present(battle).dice.map(({ face }) => face),
            'spell',
          ) + 1,
        ).map((guard) => ({ type: 'resolve', guard })),
      stray: () =>
        refuse(cite('avel-spell'), 'Only a spell that you rolled can count as a defence.'),
      apply(state, { guard }) {
        const [seat, enemy, battle] = [state.active, foeOf(state), present(state.battle)];
        const { dealt, taken } = blows(tally(battle, enemy), guard);
        const [wins, falls] = [dealt >= toughnessLeft(enemy), taken >= heroOf(state).toughness];
        const hit = harm(
          logged(state, cite('avel-damage'), {
            type: 'clashed',
            seat,
            enemy: enemy.name,
            dealt,
            taken,
          }),
          enemy,
          dealt,
          'battle',
        );
        const next = wound(wins ? reward(hit, enemy) : hit, seat, taken);
        return wins || falls || battle.clash === CLASHES
          ? { ...next, battle: null, ended: falls }
          : next;
      },
    },
    retreat: {
      bar: ({ battle }) =>
        battle?.clash
          ? undefined
          : refuse(cite('avel-stop-battle'), 'You may break off only after a clash.'),
      apply: (state) =>
        logged({ ...state, battle: null }, cite('avel-stop-battle'), {
          type: 'retreated',
          seat: state.active,
        }),
    },
  };
