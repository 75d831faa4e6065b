import * as v from 'valibot';
import { defined } from '#machines/core/defined.ts';
import { nth, range } from '#machines/core/lists.ts';
import { logged, REVEALS } from '#machines/core/log.ts';
import { refuse } from '#machines/core/refusal.ts';
import { cite, type RuleId } from '#machines/core/rule-id.ts';
import { withTasks } from './changes.ts';
import {
  damageOf,
  enemyPool,
  heroPool,
  spareDice,
  tally,
  workingGear,
  worksAgainst,
} from './clash.ts';
import { rollDice } from './dice.ts';
import { gearOf, heals, holds, sideOf } from './gear.ts';
import { atFullToughness, earn, heal, noAction, spendAction, wound } from './heroes.ts';
import { lose } from './items.ts';
import { logForActive } from './log.ts';
import { enemiesOn, enemyOf, heroOf, isBoss } from './lookups.ts';
import { modulesOf, questOf } from './modules/index.ts';
import { damageEnemy, removeEnemy } from './monsters.ts';
import { atEnemies, enemyField, itemField, move, ofItems } from './move-parts.ts';
import type { MoveOf } from './moves.ts';
import { HERO_DICE, type HeroDie, type ItemId, type Penalty } from './pieces.ts';
import type { Aid, Battle, Enemy, PublicState, State, Task } from './state.ts';

const MIXTURE_DICE = 3;
const NO_DIE_LEFT = refuse(cite('avel-dice-limit'), 'Both dice of that colour are yours already.');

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
    : (PERMANENT_RULES[defined(penalty)] ?? cite('avel-permanent-effects'));

export const opponentOf = (state: PublicState): Enemy =>
  enemyOf(state, defined(state.battle).enemy);

export const withBattle = (state: State, change: Partial<Battle>): State => ({
  ...state,
  battle: { ...defined(state.battle), ...change },
});

const spareIn = (state: PublicState): HeroDie[] =>
  spareDice(state.components, heroOf(state), opponentOf(state), defined(state.battle).boosts);

function gearAids(state: PublicState, enemy: Enemy): Aid[] {
  return workingGear(state.components, heroOf(state), enemy).flatMap((held) => {
    const { trick } = sideOf(state.components, held);
    if (!trick || !worksAgainst(trick, enemy)) return [];
    const rule =
      MAGIC_RULES[held.id] ??
      (trick.against && COLOUR_RULES[enemy.kind]) ??
      cite('avel-equipment-timing');
    return { source: gearOf(state.components, held.id).name, rule, trick };
  });
}

function battleRule(state: PublicState, enemy: Enemy): RuleId {
  const [{ rules }, here] = [questOf(state), enemiesOn(state, enemy.tile)];
  if (here.length > 1 && here.some(isBoss)) return rules.sharedTile;
  return isBoss(enemy) ? rules.battle : cite('avel-battle');
}

export function defeatEnemy(state: State): State {
  const [seat, enemy] = [state.active, opponentOf(state)];
  const rule = isBoss(enemy) ? questOf(state).rules.battle : cite('avel-rewards');
  const won = logForActive(removeEnemy(state, enemy, 'battle'), rule, {
    type: 'defeated',
    enemy: enemy.name,
  });
  if (isBoss(enemy)) return won;
  const monster = nth(state.components.monsters, enemy.id);
  const { coins, items, upgrades } = monster.reward;
  const tasks = (kind: 'feel' | 'upgrade', times: number): Task[] =>
    range(times).map(() => ({ kind, seat }));
  const paid = withTasks(
    earn(won, coins, cite('avel-rewards')),
    ...tasks('feel', items),
    ...tasks('upgrade', upgrades),
  );
  return modulesOf(state).reduce((next, module) => module.reward?.(next, monster) ?? next, paid);
}

export function beginBattle(state: State, move: MoveOf<'fight'>): State {
  const enemy = enemyOf(state, move.enemy);
  const aids = [
    ...gearAids(state, enemy),
    ...modulesOf(state).flatMap((module) => module.aids?.(state, enemy) ?? []),
  ];
  const unrolled = { clash: 0, boosts: [], spare: 0, dice: [], added: [], using: null };
  const battle = { enemy: enemy.id, aids, ...unrolled };
  const next = logForActive({ ...spendAction(state), battle }, battleRule(state, enemy), {
    type: 'fought',
    enemy: enemy.name,
  });
  return enemy.penalty
    ? logged(next, penaltyRule(enemy), { type: 'hindered', penalty: enemy.penalty })
    : next;
}

export function drink(state: State, { item }: MoveOf<'drink'>): State {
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
}

export function addDie(state: State, { die }: MoveOf<'addDie'>): State {
  const { spare, boosts } = defined(state.battle);
  return withBattle(state, { spare: spare - 1, boosts: [...boosts, die] });
}

export function rollClash(state: State, { extra }: MoveOf<'roll'>): State {
  const [hero, enemy] = [heroOf(state), opponentOf(state)];
  const { clash, boosts } = defined(state.battle);
  const own = heroPool(state.components, hero, enemy, extra ? [...boosts, extra] : boosts);
  const [dice, next] = rollDice(state, [...own, ...enemyPool(enemy)]);
  const { attack, threat } = tally({ dice, added: [] }, enemy);
  const hasScepter = workingGear(state.components, hero, enemy).some(({ id }) => id === 'scepter');
  const rule = extra
    ? cite('avel-book')
    : (hasScepter && MAGIC_RULES.scepter) || cite('avel-battle-dice');
  const event = { type: 'rolled', clash: clash + 1, attacks: attack, against: threat } as const;
  const rolled = withBattle(next, { clash: clash + 1, spare: 0, dice, added: [] });
  return logForActive(rolled, rule, event, REVEALS);
}

/** Both sides' damage lands together. */
export function dealDamage(state: State, { guard }: MoveOf<'resolve'>): State {
  const enemy = opponentOf(state);
  const { dealt, taken } = damageOf(tally(defined(state.battle), enemy), guard);
  const next = wound(damageEnemy(state, enemy, dealt), state.active, taken);
  return logForActive(next, cite('avel-damage'), {
    type: 'clashed',
    enemy: enemy.name,
    dealt,
    taken,
  });
}

export const retreat = (state: State): State =>
  logForActive(state, cite('avel-stop-battle'), { type: 'retreated' });

export const battleMoves = {
  fight: move(enemyField, {
    blocked: noAction,
    candidates: (state) => atEnemies(enemiesOn(state, heroOf(state).tile)),
    otherwise: () => refuse(cite('avel-battle'), 'You can battle only an enemy on your own tile.'),
  }),
  drink: move(itemField, {
    candidates: (state) =>
      ofItems(
        heroOf(state).items.filter(({ id }) => gearOf(state.components, id).shape === 'elixir'),
      ),
    otherwise: () => refuse(cite('avel-elixirs'), 'You have no such elixir.'),
    check(state, { item }) {
      const { battle } = state;
      if (heals(state.components, item)) {
        const rule = cite('avel-healing-elixir');
        return battle
          ? refuse(rule, 'You cannot drink the healing elixir in a battle.')
          : atFullToughness(state, rule);
      }
      if (!battle || battle.clash > 0)
        return refuse(
          cite('avel-elixirs'),
          'Drink this as a battle begins, before its first roll.',
        );
      if (opponentOf(state).penalty === 'noElixirs')
        return refuse(
          penaltyRule(opponentOf(state)),
          `You cannot use elixirs against the ${opponentOf(state).name} now.`,
        );
      const { dice } = gearOf(state.components, item).basic;
      return spareIn(state).some((die) => item === 'mixture' || dice.includes(die))
        ? undefined
        : refuse(cite('avel-dice-limit'), 'Every die that this could give is yours already.');
    },
  }),
  addDie: move(
    { die: v.picklist(HERO_DICE) },
    {
      blocked: ({ battle }) =>
        battle?.spare
          ? undefined
          : refuse(
              cite('avel-might-mixture'),
              'The Might mixture gives up to 3 dice, before the first roll.',
            ),
      candidates: (state) => spareIn(state).map((die) => ({ die })),
      otherwise: () => NO_DIE_LEFT,
    },
  ),
  roll: move(
    { extra: v.optional(v.picklist(HERO_DICE)) },
    {
      candidates(state) {
        const extras = holds(heroOf(state), 'book') ? spareIn(state) : [];
        return extras.length > 0 ? extras.map((extra) => ({ extra })) : [{}];
      },
      otherwise: (state, { extra }) =>
        extra && holds(heroOf(state), 'book')
          ? NO_DIE_LEFT
          : refuse(
              cite('avel-book'),
              'A hero with the Book, and no other, chooses an extra die for each clash.',
            ),
    },
  ),
  resolve: move(
    /** `guard` is the number of spells that count as defences. */
    { guard: v.number() },
    {
      candidates: (state) =>
        range(tally(defined(state.battle), opponentOf(state)).spell + 1).map((guard) => ({
          guard,
        })),
      otherwise: () =>
        refuse(cite('avel-spell'), 'Only a spell that you rolled can count as a defence.'),
    },
  ),
  retreat: move({
    blocked: ({ battle }) =>
      battle?.clash
        ? undefined
        : refuse(cite('avel-stop-battle'), 'You may break off only after a clash.'),
  }),
};
