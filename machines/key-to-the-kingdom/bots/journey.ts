// Choosing where to move, and saying why.
import type { Advice } from '#machines/core/bot.ts';
import { best, nth } from '#machines/core/lists.ts';
import { percent } from '#machines/core/words.ts';
import { atlasOf, isOnTrack, type Space } from '../atlas.ts';
import { WHOLE_BRIDGE } from '../dice-tests.ts';
import type { KeyGame } from '../game.ts';
import { GEAR_NAMES, LOCATION_NAMES } from '../names.ts';
import { GEAR, isInside, type World } from '../pieces.ts';
import type { Move } from '../moves.ts';
import { current, hazardWaits, rivals } from '../state.ts';
import { chanceOf, chanceToWinFight } from './chances.ts';
import { heading } from './heading.ts';
import type { Knowledge } from './knowledge.ts';
import { planFor, type Plan } from './planner.ts';
import { questFor, type Quest } from './quest.ts';

/** The turns that it is worth going out of the way to open the board on a likely winner. */
const SPOILING = 12;

const AIMS: Record<Quest['aim'], string> = {
  flee: 'Start and safety',
  home: 'Start and the win',
  treasure: 'an unclaimed Treasure',
  chase: 'a rival worth robbing',
  'snake-pit': 'the Snake Pit, to lose the Cobra',
  'ring-of-stones': 'the Ring of Stones and new Equipment',
  wizard: 'the Wizard and the lost Treasure',
};

export function planOf(knows: Knowledge): Plan {
  const { view, seat, own } = knows;
  const quest = questFor(knows);
  // Plans are slow to make, so each assumes all Equipment or none. The next hazard gets its true odds.
  const gear = nth(view.adventurers, seat).gear.length > GEAR.length / 2 ? GEAR : [];
  const carriesTreasure = own.length > 0;
  return planFor(atlasOf(view), {
    quest,
    gear,
    carriesTreasure,
    rivals: view.adventurers.length - 1,
  });
}

interface Prospect {
  readonly move: Move;
  readonly to: Space;
  readonly turns: number;
  readonly loot: World | undefined;
  readonly spoils: boolean;
}

function lootAt(knows: Knowledge, to: Space): World | undefined {
  const { view } = knows;
  const mayRob = view.leg === 'turn' && view.winner === null && isOnTrack(to);
  if (!mayRob || to.id === current(view).place) return undefined;
  const holders = rivals(view)
    .map((seat) => nth(view.adventurers, seat))
    .flatMap(({ place, holders }) => (place === to.id ? holders : []))
    .filter((holder) => knows.worth(holder) > 0);
  return holders.length > 0 ? best(holders, (holder) => knows.worth(holder)) : undefined;
}

export function prospect(knows: Knowledge, plan: Plan, move: Move, ruthless: boolean): Prospect {
  const { view } = knows;
  const { place, gear } = current(view);
  const to = atlasOf(view).at('to' in move ? move.to : place);
  const at = plan.network.numberOf(to.id);
  const waits = move.type === 'move' && (to.id === place || (hazardWaits(view) && !!to.hazard));
  const chance = to.hazard && chanceOf(to.hazard, gear, view.bridge);
  let turns = plan.stopping(at, chance);
  if (move.type === 'fight') turns = plan.fighting(at);
  else if (move.type === 'cross') turns = plan.retrying(at, chance);
  else if (waits) turns = plan.resting(at);

  const loot = ruthless || plan.traveller.quest.aim === 'chase' ? lootAt(knows, to) : undefined;
  const opens = to.kind === 'whirlpool' && !view.open && !waits;
  const spoils = ruthless && opens && view.winner === null && knows.threat > 0.5;
  turns -= (loot ? knows.worth(loot) : 0) + (spoils ? SPOILING : 0);
  return { move, to, turns, loot, spoils };
}

function reasonFor(knows: Knowledge, plan: Plan, { move, to, loot, spoils }: Prospect): string {
  const { view } = knows;
  const { place, gear } = current(view);
  const { aim, goals } = plan.traveller.quest;
  const at = plan.network.numberOf(to.id);
  const { beyond, exposure } = nth(plan.network.nodes, at);
  const sought = aim === 'treasure' ? heading(plan, beyond) : undefined;
  const towards = sought ? `the ${LOCATION_NAMES[sought]}` : AIMS[aim];
  if (loot) {
    const key = percent(knows.chance('key', [loot]));
    return `Land on your rival to steal the ${LOCATION_NAMES[loot]} holder: ${key} that it is the Key.`;
  }
  if (move.type === 'fight') {
    const location = LOCATION_NAMES[to.world];
    const wins = percent(chanceToWinFight(view.components, gear));
    return view.guarded.includes(to.world)
      ? `Fight for the ${location} Treasure: your Equipment wins ${wins} of fights.`
      : `Fight your way into the ${location}: it is on the way to ${towards}.`;
  }
  if (move.type === 'move' && to.id === place) return 'Every way is barred, so stay where you are.';
  if (spoils) return 'A rival may be running home with the Key, so jump in and fold Start away.';
  if (to.kind === 'whirlpool') {
    return `Jump in and ${view.open ? 'close' : 'open'} the board, on the way to ${towards}.`;
  }
  if (to.kind === 'start' && goals.includes(to.id)) {
    return aim === 'flee' ? 'Get out before the door is locked.' : 'Take the Key home and win.';
  }
  if (to.hazard && !hazardWaits(view)) {
    const { name, test, aid } = to.hazard;
    if (to.hazard.site === aim && aim !== 'wizard') return `This reaches ${towards}.`;
    if (aid?.test === 'toll' && gear.includes(aid.gear)) {
      return `Your ${GEAR_NAMES[aid.gear]} buys a way past the ${name}, on the way to ${towards}.`;
    }
    if (test.kind === 'build') {
      return view.bridge === WHOLE_BRIDGE
        ? `The ${name} is whole, so walk across.`
        : `Build the ${name}. It may take a few turns, but each section stays.`;
    }
    return `Try the ${name} (${percent(chanceOf(to.hazard, gear))} to cross), on the way to ${towards}.`;
  }
  const turns = Math.max(1, Math.round(plan.resting(at)));
  const worlds = sought ? [sought] : goals.map((id) => atlasOf(view).at(id).world);
  const isFar = worlds.every((world) => isInside(world) !== view.open);
  const risk = exposure > 0 ? ', despite the Demon King' : '';
  const way = isFar ? `a Whirlpool, then ${towards}` : towards;
  return `Head for ${way}: about ${turns === 1 ? 'a turn' : `${turns} turns`}${risk || ' from there'}.`;
}

/** A ruthless player also robs in passing, and folds the board to spoil a run for home. */
export function chooseJourney(
  knows: Knowledge,
  legal: readonly Move[],
  ruthless: boolean,
): Advice<KeyGame> {
  const plan = planOf(knows);
  const prospects = legal.map((move) => prospect(knows, plan, move, ruthless));
  const chosen = best(prospects, ({ turns }) => -turns);
  return { move: chosen.move, reason: reasonFor(knows, plan, chosen) };
}
