import { best, count, nth, sum } from '#machines/core/lists.ts';
import { carried, gearOf, isSlot, upgradable } from '../gear.ts';
import { distance } from '../geography.ts';
import { enemiesOn, isBoss, roundsLeft, toughnessLeft } from '../lookups.ts';
import type { Move } from '../moves.ts';
import { oddsAgainst } from '../odds.ts';
import { CASTLE, SPIRIT_PRICE, type Tile } from '../pieces.ts';
import { shortfall } from '../purse.ts';
import type { Enemy } from '../state.ts';
import { gainFrom } from './kit.ts';
import type { Outlook, Plan } from './outlook.ts';
import { bestFit, sealFit, trapFit } from './routes.ts';
import { WORTH } from './weights.ts';

/** The plans of a hero who is still preparing: fighting for rewards, shopping and exploring. */

export const REST: Move = { type: 'rest' };

/** A plan for a tile's action, if that tile is face up and the hero can pay. */
export function errand(
  outlook: Outlook,
  kind: Tile,
  move: Move,
  price: number,
  worth: number,
  aim: string,
): Plan[] {
  const tile = outlook.find(kind);
  return tile < 0 || outlook.funds < price
    ? []
    : [{ tile, move, worth: worth - price * outlook.spend, actions: 1, aim }];
}

function spoilsOf(outlook: Outlook, enemy: Enemy): number {
  const { view, hero, land } = outlook;
  const { reward, kind, colour } = nth(view.components.monsters, enemy.id);
  const wanted =
    view.oberon?.offer && shortfall(view, hero, view.oberon.offer)?.trophies.includes(colour);
  // Only after the last refill is a lair sure to stay clear.
  const lasts = view.cart ? 0 : ([1, 1, 0.15][roundsLeft(view)] ?? 0);
  const clearing =
    (WORTH.clearing * lasts * (kind === 'big' ? 1.5 : 1)) /
    Math.max(1, distance(land, enemy.tile, CASTLE)) ** 0.7;
  const extras =
    (kind === 'hunter' ? WORTH.spirit : 0) +
    (wanted ? 1.5 : 0) +
    (view.machines ? WORTH.charge : 0);
  return (
    reward.coins * outlook.coin +
    reward.items * outlook.draw +
    reward.upgrades * outlook.upgrade +
    clearing +
    extras +
    WORTH.battle
  );
}

/** A battle for its spoils, after as many rests as make it pay best. */
export function hunt(outlook: Outlook, enemy: Enemy, bonus = 0): Plan {
  const { view, hero } = outlook;
  const { toughness: full, rest } = view.components.hero;
  const odds = oddsAgainst(view.components, hero, enemy);
  const prize =
    (spoilsOf(outlook, enemy) + bonus) * WORTH.shared ** Math.min(1, outlook.nearer(enemy.tile));
  const rests = [0, 1, 2].filter(
    (times) => times === 0 || hero.toughness + (times - 1) * rest < full,
  );
  const isAtGate =
    !view.cart && roundsLeft(view) === 1 && distance(outlook.land, enemy.tile, CASTLE) === 1;
  const plans = rests.map((times): Plan => {
    const { win, stun, dealt, taken } = odds(Math.min(full, hero.toughness + times * rest));
    const share = (win + dealt / toughnessLeft(enemy)) / 2;
    const worth = prize * share - stun * (hero.coins * outlook.coin + WORTH.stun);
    const move: Move = times > 0 ? REST : { type: 'fight', enemy: enemy.id };
    // A rest now is one that need not be taken later.
    return {
      tile: enemy.tile,
      move,
      worth,
      actions: 1 + times * 0.5 + taken * WORTH.wound,
      aim: `battle the ${enemy.name}${isAtGate ? ', before it marches into the castle' : ''}`,
      enemy,
    };
  });
  return best(plans, ({ worth, actions }) => (worth > 0 ? worth / (actions + 1) : worth));
}

function shopping(outlook: Outlook): Plan[] {
  const { view, hero, coin, draw, upgrade } = outlook;
  const { components } = view;
  const { prices } = components;
  const spare = carried(components, hero).find(
    ({ id }) => typeof id === 'number' && isSlot(gearOf(components, id).shape),
  );
  const plans = [
    ...errand(
      outlook,
      'alchemist',
      { type: 'improve' },
      prices.improve,
      upgrade,
      'upgrade an item, which adds a die to every clash',
    ),
    ...errand(outlook, 'market', { type: 'buy' }, prices.buy, draw, 'buy an item'),
    ...(spare
      ? errand(
          outlook,
          'market',
          { type: 'sell', item: spare.id },
          0,
          prices.sell * coin,
          'sell an item that you do not wear',
        )
      : []),
    ...errand(
      outlook,
      'lake',
      { type: 'wish' },
      prices.wish,
      WORTH.wish * coin + 0.3 * draw + 0.05 * upgrade,
      'make a wish, which usually pays',
    ),
    ...(['village', 'wilderness'] as const)
      .flatMap((kind) =>
        errand(
          outlook,
          kind,
          { type: 'forage' },
          0,
          prices.forage * coin,
          `pick up ${prices.forage} coins`,
        ),
      )
      .filter(({ tile }) => enemiesOn(view, tile).length === 0),
  ];
  const dealInHand = view.ongoing?.kind === 'market';
  return plans.map((plan) =>
    dealInHand && plan.tile === hero.tile ? { ...plan, actions: 0 } : plan,
  );
}

function fortifying(outlook: Outlook): Plan[] {
  const { view } = outlook;
  const { prices, traps, dice, moon } = view.components;
  // Early coins do more as equipment, which earns them back.
  const ripeness = WORTH.early ** Math.max(0, 1 - view.moon / moon.lastSeal);
  const trapPlans = view.stock.traps.flatMap((trap) => {
    const { price, bonus, dice: rolled } = nth(traps, trap);
    const damage = bonus + sum(rolled.map((die) => count(dice[die], 'attack') / 6));
    return errand(
      outlook,
      'camp',
      { type: 'trap', trap },
      price,
      damage * WORTH.trapDamage * ripeness,
      'set a trap on the boss’s route',
    );
  });
  const sealing = view.stock.seal > 0 && view.moon <= moon.lastSeal ? bestFit(view, sealFit) : 0;
  return [
    ...(view.stock.wall > 0
      ? errand(
          outlook,
          'quarry',
          { type: 'wall' },
          prices.wall,
          WORTH.wall * ripeness,
          'build a wall, which holds a monster back for a round',
        )
      : []),
    ...(sealing > 0
      ? errand(
          outlook,
          'circles',
          { type: 'seal' },
          prices.seal,
          WORTH.seal * sealing * ripeness,
          'seal a lair for good',
        )
      : []),
    ...(trapPlans.length > 0 && view.moon <= moon.lastTrap && bestFit(view, trapFit) > 0
      ? trapPlans
      : []),
  ];
}

export function visitingElves(outlook: Outlook): Plan[] {
  const { view, hero } = outlook;
  const { oberon, titania, components } = view;
  const plans: Plan[] = [];
  if (oberon?.offer && !shortfall(view, hero, oberon.offer)) {
    const { coins, items } = components.oberon[oberon.offer];
    const worth =
      outlook.die *
        (gainFrom(components, hero, { id: oberon.offer, upgraded: false }) - 0.1 * items.length) -
      coins * outlook.spend;
    plans.push({
      tile: oberon.tile,
      move: { type: 'trade' },
      worth,
      actions: 0,
      aim: `get the ${gearOf(components, oberon.offer).name} from Oberon`,
    });
  }
  if (titania?.offer && outlook.funds >= SPIRIT_PRICE) {
    const worth = WORTH.spirit * (view.cart ? 0.6 : 1) - SPIRIT_PRICE * outlook.spend;
    plans.push({
      tile: titania.tile,
      move: { type: 'hire' },
      worth,
      actions: 0,
      aim: 'hire a spirit from Titania',
    });
  }
  return plans;
}

export function exploring(outlook: Outlook, worth: number): Plan[] {
  return outlook.view.tiles.flatMap((kind, tile) =>
    kind ? [] : { tile, worth, actions: 0, aim: 'explore' },
  );
}

export function earning(outlook: Outlook): Plan[] {
  const { view } = outlook;
  return [
    ...view.enemies.filter((enemy) => !isBoss(enemy)).map((enemy) => hunt(outlook, enemy)),
    ...shopping(outlook),
    ...visitingElves(outlook),
  ];
}

/** An errand that can be run several times in one visit is worth more of a walk. */
function repeated(outlook: Outlook, plan: Plan): Plan {
  const { view, hero, funds } = outlook;
  const { prices } = view.components;
  const limits: Partial<Record<Move['type'], number>> = {
    improve: Math.min(funds / prices.improve, upgradable(view.components, hero).length),
    wall: Math.min(funds / prices.wall, view.stock.wall),
    forage: WORTH.linger,
    wish: WORTH.linger,
  };
  const times = Math.max(1, Math.floor((plan.move && limits[plan.move.type]) ?? 1));
  return { ...plan, worth: plan.worth * times, actions: plan.actions * times };
}

export function preparing(outlook: Outlook): Plan[] {
  const { view, hero, funds, upgrade } = outlook;
  const seeks =
    outlook.find('alchemist') < 0 && upgrade > 0 && funds >= view.components.prices.improve;
  const wounds = Math.min(
    view.components.hero.rest,
    view.components.hero.toughness - hero.toughness,
  );
  const resting = {
    tile: hero.tile,
    move: REST,
    worth: wounds * (roundsLeft(view) > 1 ? WORTH.rest : WORTH.lastRest),
    actions: 1,
    aim: 'get your toughness back',
  };
  return [
    ...earning(outlook),
    ...fortifying(outlook),
    ...exploring(
      outlook,
      (WORTH.explore + (seeks ? WORTH.seek : 0)) * Math.min(1, (roundsLeft(view) - 1) / 4),
    ),
    resting,
  ].map((plan) => repeated(outlook, plan));
}
