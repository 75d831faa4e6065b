import { defined } from '#machines/core/defined.ts';
import { nth, sum } from '#machines/core/lists.ts';
import { cellsOf } from '../backpack.ts';
import { gearOf, withoutItem, wornIn } from '../gear.ts';
import { distance } from '../geography.ts';
import {
  currentTask,
  enemiesOn,
  enemyOf,
  heroOf,
  isBoss,
  landOf,
  toughnessLeft,
} from '../lookups.ts';
import type { Move } from '../moves.ts';
import { placeName } from '../names.ts';
import { CASTLE, SLOTS, type ItemId } from '../pieces.ts';
import { shortfall } from '../purse.ts';
import type { View } from '../view.ts';
import { gainFrom, kitWorth, upgradeGain } from './kit.ts';
import { hauls, isOnWay, sealFit, trapFit } from './routes.ts';
import { threatOf } from './turn.ts';
import { WORTH } from './weights.ts';

/** The defeats in one scenario after which the coach suggests leaving the campaign. */
const PATIENCE = 6;
const REROLLED = { first: [true, false], second: [false, true], both: [true, true] };

/** How good one answer to a small choice is, and why. */
export function weigh(view: View, move: Move): [number, string] {
  const { components } = view;
  const land = landOf(view);
  const hero = heroOf(view, view.debts[0]?.seat);
  const name = (item: ItemId): string => gearOf(components, item).name;
  const loss = (item: ItemId): number =>
    kitWorth(components, withoutItem(hero, item)) - kitWorth(components, hero);
  switch (move.type) {
    case 'feel': {
      if (move.shape === 'elixir')
        return [0.5, 'You wear one of everything, so feel for an elixir.'];
      const bare = !wornIn(components, hero, move.shape);
      return [
        bare ? 2 - SLOTS.indexOf(move.shape) / 10 : 0,
        bare
          ? `Feel for a ${move.shape}: you wear none yet.`
          : `A spare ${move.shape} can be sold.`,
      ];
    }
    case 'upgrade':
      return [
        upgradeGain(components, hero, move.item),
        `The ${name(move.item)} gains most from an upgrade.`,
      ];
    case 'take':
      return [
        gainFrom(components, hero, { id: move.item, upgraded: false }),
        `The ${name(move.item)} adds most to what you have.`,
      ];
    case 'pay':
    case 'forfeit':
      return [loss(move.item), `You will miss the ${name(move.item)} least.`];
    case 'drop':
      return [
        (loss(move.item) * WORTH.die) / cellsOf(components, { id: move.item, upgraded: false }),
        `The ${name(move.item)} is worth least for the room that it takes.`,
      ];
    case 'dropCoin':
      return [view.cart ? -1.5 : -0.6, 'A coin is the cheapest thing to leave.'];
    case 'claim': {
      const { colour } = nth(components.monsters, currentTask(view, 'claim').token);
      const wanted =
        view.oberon?.offer && shortfall(view, hero, view.oberon.offer)?.trophies.includes(colour);
      return move.as === 'trophy'
        ? [wanted ? 2 : 0, `Oberon wants a ${colour} trophy.`]
        : [1, 'Charge brings powers now, and time later.'];
    }
    case 'keep':
      return [0.5, 'Keep this roll: it has no blank.'];
    case 'rewish': {
      const right = defined(view.wish).every(
        ({ face }, die) => (face === 'blank') === REROLLED[move.dice][die],
      );
      return [Number(right), 'A blank wins nothing, so roll it again.'];
    }
    case 'sealAt':
      return [
        sealFit(view, move.tile),
        `A monster from ${placeName(view, move.tile)} would be the hardest to stop.`,
      ];
    case 'trapAt':
      return [
        Math.min(1, trapFit(view, move.tile)) * 9 +
          distance(land, move.tile, CASTLE) * (land.half ? -1 : 1),
        `A boss can be led across ${placeName(view, move.tile)}.`,
      ];
    case 'driveTo':
      return [
        -nth(hauls(view, defined(view.cart)), move.tile),
        'This is the quickest way to the shards, and then the workshop.',
      ];
    case 'aim':
    case 'haunt': {
      const enemy = enemyOf(view, move.enemy);
      const threat = threatOf(view, enemy);
      const size = toughnessLeft(enemy) * (move.type === 'aim' && threat > 0 ? -0.3 : 0.4);
      return [threat + size, `The ${enemy.name} is the best target.`];
    }
    case 'shove':
      return [
        view.cart ? nth(hauls(view, view.cart), move.tile) : distance(land, move.tile, CASTLE),
        'It does least harm there.',
      ];
    case 'route': {
      const enemy = enemyOf(view, nth(defined(view.march).waiting, 0));
      const traps = isBoss(enemy)
        ? view.traps.filter(({ tile }) => isOnWay(land, move.tile, tile, enemy.goal))
        : [];
      const gaps = view.heroes.map(({ tile }) => distance(land, tile, move.tile));
      const why = traps.length > 0 ? 'towards a trap' : 'where your heroes can get at it';
      return [
        sum(traps.map(({ trap }) => 3 + trap)) -
          Math.min(...gaps) -
          sum(gaps) * 0.3 +
          enemiesOn(view, move.tile).length * 0.2,
        `Send the ${enemy.name} ${why}.`,
      ];
    }
    case 'snare': {
      const enemy = enemyOf(view, move.enemy);
      return [toughnessLeft(enemy), `No damage is wasted on the ${enemy.name}.`];
    }
    case 'abandon':
      return [
        (view.campaign?.defeats ?? 0) + 1 >= PATIENCE ? 1 : -1,
        'This scenario has beaten you many times, so leave it for today.',
      ];
    default:
      return [
        0,
        view.outcome?.won === false
          ? 'A lost scenario must be played again.'
          : 'On with the story.',
      ];
  }
}
