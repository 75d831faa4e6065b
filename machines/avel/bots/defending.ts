import { best, nth, sum } from '#machines/core/lists.ts';
import { distance, stepsToward } from '../geography.ts';
import { actionsPerTurn, isBoss, landOf, toughnessLeft } from '../lookups.ts';
import type { Move } from '../moves.ts';
import { oddsAgainst } from '../odds.ts';
import { CASTLE } from '../pieces.ts';
import type { Enemy, Hero, PublicState } from '../state.ts';
import { isFatal, roundsBefore, warning } from '../threats.ts';
import { errand, REST, visitingElves } from './errands.ts';
import type { Outlook, Plan } from './outlook.ts';
import { isOnWay } from './routes.ts';
import { WORTH } from './weights.ts';

/** The plans of a hero once the Black Moon is up. */

/** The actions, rests included, that a hero needs to defeat an enemy. */
function labour(state: PublicState, hero: Hero, enemy: Enemy): number {
  const { dealt, taken } = oddsAgainst(
    state.components,
    hero,
    enemy,
  )(state.components.hero.toughness);
  const trapped = isBoss(enemy)
    ? state.traps.filter(
        ({ tile }) => tile !== enemy.tile && isOnWay(landOf(state), enemy.tile, tile, enemy.goal),
      )
    : [];
  const left = Math.max(
    1,
    toughnessLeft(enemy) -
      sum(trapped.map(({ trap }) => nth(state.components.traps, trap).bonus + 1)),
  );
  return Math.max(1, left / Math.max(0.1, dealt)) * (1 + taken * WORTH.nightWound);
}

function strikeOrRest(outlook: Outlook, enemy: Enemy): Move {
  const { view, hero } = outlook;
  const { toughness: full, rest } = view.components.hero;
  const odds = oddsAgainst(view.components, hero, enemy);
  const pace = (toughness: number, actions: number): number => {
    const { dealt, stun, win } = odds(toughness);
    return (dealt + win) / (actions + stun * WORTH.nightStun);
  };
  const lastChance = isFatal(view, enemy) && view.actions === 1;
  const rests =
    hero.toughness < full &&
    !lastChance &&
    pace(Math.min(full, hero.toughness + rest), 1 + WORTH.nightRest) > pace(hero.toughness, 1);
  return rests ? REST : { type: 'fight', enemy: enemy.id };
}

interface Threat {
  readonly enemy: Enemy;
  /** The actions that it takes the active hero, and those that it takes the team, walk included. */
  readonly own: number;
  readonly work: number;
  readonly rounds: number;
  /** The share of the team's actions, up to its deadline, that is already spoken for. */
  readonly load: number;
}

export function threatsIn(view: PublicState): Threat[] {
  const { heroes, active, walls } = view;
  const perRound = actionsPerTurn(view) * heroes.length;
  const thisRound = view.actions + actionsPerTurn(view) * (heroes.length - 1 - active);
  const threats = view.enemies.map((enemy) => {
    const efforts = heroes.map((each) => labour(view, each, enemy));
    const grace =
      enemy.goal === CASTLE && !isFatal(view, enemy)
        ? (isBoss(enemy) ? Math.min(1, walls) : walls) * WORTH.wallRounds
        : 0;
    return {
      enemy,
      own: nth(efforts, active),
      work: sum(efforts) / heroes.length + WORTH.approach,
      rounds: roundsBefore(view, enemy) + grace,
    };
  });
  return threats.map((threat) => ({
    ...threat,
    load:
      sum(threats.map((other) => (other.rounds <= threat.rounds ? other.work : 0))) /
      (thisRound + perRound * (threat.rounds - 1) + 0.5),
  }));
}

export function defending(outlook: Outlook): Plan[] {
  const { view, hero, land } = outlook;
  const { heroes, active } = view;
  const threats = threatsIn(view);
  const battles = threats.flatMap(({ enemy, own, work, rounds }): Plan[] => {
    const load = Math.max(...threats.map((later) => (later.rounds >= rounds ? later.load : 0)));
    const steps = outlook.stepsTo(enemy.tile);
    const fatal = isFatal(view, enemy);
    const inTime = !fatal || steps < view.actions;
    const helpers = heroes.filter(
      (other, seat) =>
        seat !== active &&
        (seat > active || !fatal) &&
        distance(land, other.tile, enemy.tile) < steps,
    ).length;
    const crowding = WORTH.shared ** Math.min(2, (helpers * 2.5) / work);
    const worth =
      ((isBoss(enemy) ? WORTH.boss : 1) *
        work *
        load ** WORTH.pressure *
        crowding *
        (fatal ? (inTime ? 3 : 0.2) : 1)) /
      rounds ** WORTH.deadline;
    const move = steps === 0 ? strikeOrRest(outlook, enemy) : REST;
    const aim = `stop the ${enemy.name}, which ${warning(view, enemy)}`;
    const chase = { tile: enemy.tile, move, worth, actions: own, aim, enemy };
    // It moves before this hero's next turn, so a hero who cannot reach it now waits in its way.
    const ahead = stepsToward(land, enemy.tile, enemy.goal).filter(
      (tile) => tile !== land.half && (tile !== CASTLE || enemy.goal !== CASTLE),
    );
    if (fatal || steps === 0 || ahead.length === 0) return [chase];
    const tile = best(ahead, (each) => -outlook.stepsTo(each));
    const idle = Math.max(0, view.actions - outlook.stepsTo(tile));
    const wounds = (view.components.hero.toughness - hero.toughness) / view.components.hero.rest;
    const ambush = {
      tile,
      move: REST,
      worth: worth * WORTH.ambush,
      actions: own + Math.max(0, idle - wounds) * WORTH.idle,
      aim: `wait for the ${enemy.name}, which ${warning(view, enemy)}`,
    };
    return steps < view.actions ? [chase, ambush] : [ambush];
  });

  const usual = Math.max(
    ...battles.map(
      ({ worth, actions, tile }) => worth / (actions + outlook.stepsTo(tile) + WORTH.haste),
    ),
  );
  const { prices } = view.components;
  const errands = [
    ...visitingElves(outlook).map((plan) => ({ ...plan, worth: plan.worth * WORTH.nightErrand })),
    ...errand(
      outlook,
      'alchemist',
      { type: 'improve' },
      prices.improve,
      outlook.upgrade * WORTH.nightErrand,
      'upgrade an item for the battles ahead',
    ),
    ...(view.night === 1 && view.stock.wall > 0
      ? errand(
          outlook,
          'quarry',
          { type: 'wall' },
          prices.wall,
          WORTH.nightWall * 3,
          'build a wall while you still can',
        )
      : []),
  ];
  const cornered = view.enemies.some(
    (enemy) => isFatal(view, enemy) && outlook.stepsTo(enemy.tile) < view.actions,
  );
  return [
    ...battles,
    ...errands
      .filter((plan) => !cornered || (plan.tile === hero.tile && !plan.actions))
      .map((plan) => ({ ...plan, worth: plan.worth * usual })),
  ];
}
