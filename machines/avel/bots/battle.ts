import type { Advice } from '#machines/core/bot.ts';
import { defined } from '#machines/core/defined.ts';
import { best, count, nth, range, replaced, sum, unique } from '#machines/core/lists.ts';
import { percent } from '#machines/core/words.ts';
import { canPick, damageOf, tally } from '../clash.ts';
import type { Trick } from '../components.ts';
import type { Avel } from '../game.ts';
import { gearOf, withoutItem } from '../gear.ts';
import { enemyOf, heroOf, isBoss, toughnessLeft } from '../lookups.ts';
import type { Move } from '../moves.ts';
import { spiritName } from '../names.ts';
import { FAVOURITE_DICE, oddsAgainst } from '../odds.ts';
import { CLASHES, type Face } from '../pieces.ts';
import type { Battle, Die, Enemy, Hero } from '../state.ts';
import { isFatal } from '../threats.ts';
import type { View } from '../view.ts';
import { kitWorth } from './kit.ts';
import { WORTH } from './weights.ts';

/** Worth is counted in points of damage dealt. */
export const KILL = 1.5;

interface Pick {
  readonly die: number;
  readonly face?: 'attack' | 'defence';
}

export class Fight {
  readonly hero: Hero;
  readonly enemy: Enemy;
  readonly battle: Battle;
  readonly fatal: boolean;
  readonly stunCost: number;

  constructor(readonly view: View) {
    this.hero = heroOf(view);
    this.battle = defined(view.battle);
    this.enemy = enemyOf(view, this.battle.enemy);
    this.fatal = isFatal(view, this.enemy) && view.actions === 0;
    const kit = (hero: Hero): number => kitWorth(view.components, hero);
    const lost =
      kit(this.hero) -
      Math.max(0, ...this.hero.items.map(({ id }) => kit(withoutItem(this.hero, id))));
    this.stunCost = this.fatal
      ? 0.5
      : WORTH.fall +
        view.actions * 1.5 +
        (view.night ? 1 : this.hero.coins * 0.6 + lost * WORTH.fall * 2);
  }

  worth({ dealt, taken }: { dealt: number; taken: number }): number {
    const left = toughnessLeft(this.enemy);
    return (
      (dealt >= left ? left + KILL * (this.fatal ? 4 : 1) : dealt) -
      taken * WORTH.hurt -
      (taken >= this.hero.toughness ? this.stunCost : 0)
    );
  }

  rollWorth(dice: readonly Die[], added = this.battle.added): number {
    const total = tally({ dice, added }, this.enemy);
    return Math.max(...range(total.spell + 1).map((guard) => this.worth(damageOf(total, guard))));
  }

  /** The average worth once these dice have been rolled again. */
  rerolled(dice: readonly Die[], [place, ...rest]: readonly number[]): number {
    if (place === undefined) return this.rollWorth(dice);
    const { colour } = nth(dice, place);
    const faces: readonly Face[] = this.view.components.dice[colour];
    return sum(
      unique(faces).map(
        (face) =>
          (count(faces, face) / 6) * this.rerolled(replaced(dice, place, { colour, face }), rest),
      ),
    );
  }

  /** The dice that a trick could still be used on, one of each look. */
  #picks(trick: Trick, dice: readonly Die[], picked: readonly number[]): Pick[] {
    const open = range(dice.length).filter(
      (die) => !picked.includes(die) && canPick(trick, nth(dice, die)),
    );
    const looks = open.map((die) => nth(dice, die).colour + nth(dice, die).face);
    const distinct = open.filter((_, index) => looks.indexOf(nth(looks, index)) === index);
    return distinct.flatMap((die): Pick[] =>
      trick.kind === 'change'
        ? [
            { die, face: 'attack' },
            { die, face: 'defence' },
          ]
        : [{ die }],
    );
  }

  /** The best next die for a trick, adding one at a time, and the worth that this leads to. */
  trick(
    trick: Trick,
    dice = this.battle.dice,
    picked: readonly number[] = [],
  ): { pick?: Pick; worth: number } {
    if (trick.kind === 'add')
      return { worth: this.rollWorth(dice, [...this.battle.added, ...(trick.symbols ?? [])]) };
    const rolls = trick.kind === 'reroll';
    const worthOf = (shown: readonly Die[], places: readonly number[]): number =>
      this.rerolled(shown, rolls ? places : []);
    const stop = { worth: picked.length > 0 ? worthOf(dice, picked) : -Infinity };
    const picks = picked.length < (trick.count ?? 1) ? this.#picks(trick, dice, picked) : [];
    if (picks.length === 0) return stop;
    const after = ({ die, face }: Pick): readonly Die[] =>
      rolls ? dice : replaced(dice, die, { ...nth(dice, die), face: face ?? 'blank' });
    const pick = best(picks, (each) => worthOf(after(each), [...picked, each.die]));
    const { worth } = this.trick(trick, after(pick), [...picked, pick.die]);
    return worth > stop.worth ? { pick, worth } : stop;
  }
}

function beforeRoll(fight: Fight, legal: readonly Move[]): Advice<Avel> {
  const { view, hero, enemy, battle } = fight;
  const oddsWith = (extra: Battle['boosts']): ReturnType<typeof oddsAgainst> =>
    oddsAgainst(view.components, hero, enemy, [...battle.boosts, ...extra]);
  const favourite = <M extends Move>(moves: M[], die: (move: M) => string | undefined): M =>
    best(moves, (move) => -FAVOURITE_DICE.findIndex((each) => each === die(move)));

  const more = legal.filter((move) => move.type === 'addDie');
  if (more.length > 0)
    return {
      move: favourite(more, ({ die }) => die),
      reason: 'Take every die that the mixture gives.',
    };
  const stakes =
    isBoss(enemy) || fight.fatal
      ? 0.1
      : view.night || view.cart || hero.items.length > 5
        ? 0.5
        : 0.9;
  for (const move of legal) {
    if (move.type !== 'drink') continue;
    const { name, basic } = gearOf(view.components, move.item);
    const [plain, boosted] = [
      oddsWith([])(),
      oddsWith(move.item === 'mixture' ? FAVOURITE_DICE.slice(0, 3) : basic.dice)(),
    ];
    const gain =
      boosted.dealt -
      plain.dealt +
      KILL * (boosted.win - plain.win) +
      WORTH.hurt * (plain.taken - boosted.taken);
    if (gain > stakes * (move.item === 'mixture' ? 5 : 1.3))
      return { move, reason: `This battle is worth the ${name}: its dice roll in every clash.` };
  }

  const { win, stun, dealt, taken } = oddsWith([])(hero.toughness, 1);
  const retreat = legal.find(({ type }) => type === 'retreat');
  if (
    retreat &&
    dealt + win * KILL < taken * WORTH.hurt * WORTH.caution + stun * fight.stunCost &&
    !fight.fatal
  ) {
    return {
      move: retreat,
      reason: `Break off: another clash has a ${percent(stun)} chance of stunning you.`,
    };
  }
  const move = favourite(
    legal.filter((each) => each.type === 'roll'),
    ({ extra }) => extra,
  );
  const hope = win < 0.2 ? `about ${dealt.toFixed(1)} damage` : `${percent(win)} to win`;
  const order = retreat ? 'Roll again, for no action' : 'Roll this clash';
  return { move, reason: `${order}: ${hope}, ${percent(stun)} to be stunned.` };
}

function afterRoll(fight: Fight, legal: readonly Move[]): Advice<Avel> {
  const { view, battle, enemy } = fight;
  const total = tally(battle, enemy);
  const now = fight.rollWorth(battle.dice);
  const isLast = battle.clash === CLASHES || damageOf(total, 0).dealt >= toughnessLeft(enemy);
  for (const { source, trick, spirit } of battle.aids) {
    const move = legal.find((each) => each.type === 'use' && each.source === source);
    const needed = spirit ? (view.night || view.cart ? 1.1 : 2.6) : isLast ? 0.01 : 0.3;
    if (!move || fight.trick(trick).worth - now < needed) continue;
    const { dealt, taken } = damageOf(total, 0);
    const order = spirit ? `Call ${spiritName(view, spirit)}` : `Use your ${source}`;
    return { move, reason: `${order}: it should do better than deal ${dealt}, take ${taken}.` };
  }
  const guard = best(range(total.spell + 1), (each) => fight.worth(damageOf(total, each)));
  const { dealt, taken } = damageOf(total, guard);
  return {
    move: { type: 'resolve', guard },
    reason: `Let the roll stand: you deal ${dealt} damage and take ${taken}.`,
  };
}

export function fightOn(view: View, legal: readonly Move[]): Advice<Avel> {
  const fight = new Fight(view);
  const { using, dice } = fight.battle;
  if (!using) return (view.phase === 'ready' ? beforeRoll : afterRoll)(fight, legal);
  const { pick } = fight.trick(using.aid.trick, dice, using.picked);
  if (!pick)
    return { move: { type: 'done' }, reason: 'The other dice are better left as they are.' };
  const { colour, face } = nth(dice, pick.die);
  return {
    move: { type: 'pick', ...pick },
    reason: `The ${colour} ${face} is the die most worth changing.`,
  };
}
