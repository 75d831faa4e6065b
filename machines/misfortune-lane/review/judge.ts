import { mapValues } from 'es-toolkit/object';
import type { Seat } from '#machines/core/game.ts';
import { range } from '#machines/core/lists.ts';
import type { Random } from '#machines/core/random.ts';
import type { Judge } from '#machines/core/review/judge.ts';
import { cite, type RuleId } from '#machines/core/rule-id.ts';
import { isWeapon, MONSTERS, type Monster } from '../cards.ts';
import { MONSTER_SEAT, NIGHT_ROUNDS } from '../components.ts';
import { tally } from '../confront.ts';
import { ruleOf } from '../influence.ts';
import type { Move } from '../moves.ts';
import { rules, type Lane } from '../rules.ts';
import type { State } from '../state.ts';
import { suspicion } from '../suspicion.ts';
import type { View } from '../view.ts';
import { kidsChance } from './forecast.ts';
import { weigh } from './weigh.ts';

function ruleBehindDrawing(view: View, drawsOn: boolean): RuleId {
  if (!view.night) return drawsOn ? cite('lane-press-luck') : cite('lane-encounter');
  if (!drawsOn) return cite('lane-ambush');
  if (view.round === NIGHT_ROUNDS) return cite('lane-monster-wins');
  return tally(view).damage === 0 ? cite('lane-luck-damage') : cite('lane-confront-discard');
}

function ruleBehind(view: View, better: Move): RuleId {
  switch (better.type) {
    case 'search':
      return cite('lane-day-kids-aim');
    case 'vote':
      return cite('lane-why-stop-early');
    case 'nudge':
    case 'decline':
      return cite('lane-sally-draw');
    case 'play':
      return ruleOf(view, better.card);
    case 'place':
      return cite('lane-disaster-effect');
    case 'hypnotise':
      return cite('lane-hypnosis');
    case 'chase':
      return cite('lane-confront');
    case 'take':
      if (!view.night) return cite('lane-day-monster-aim');
      return isWeapon(better.card) ? cite('lane-weapon-damage') : cite('lane-luck-damage');
    default:
      return ruleBehindDrawing(view, better.type === 'draw');
  }
}

/** A Monster that is as likely as the clues make it. */
function guessMonster({ clues }: State, random: Random): Monster {
  const belief = suspicion(clues);
  let left = random.fraction();
  return MONSTERS.find((monster) => (left -= belief[monster]) < 0) ?? 'werewolf';
}

function redeal(state: State, seat: Seat, random: Random): State {
  const decks = mapValues(state.decks, ({ cards, faceUp }) => ({
    cards: [...cards.slice(0, faceUp), ...random.shuffle(cards.slice(faceUp))],
    faceUp,
  }));
  const isSecret = state.monster && !state.night && seat !== MONSTER_SEAT;
  return { ...state, decks, monster: isSecret ? guessMonster(state, random) : state.monster };
}

export const judge: Judge<Lane> = {
  sides: (seats) => [[MONSTER_SEAT], range(1, seats)],
  standing(position) {
    const view = rules.view(position, MONSTER_SEAT);
    // Until the Day begins, the Monster is left out of the sum, so that choosing it is no event.
    const chance = kidsChance(view.night || view.round > 0 ? view : { ...view, monster: null });
    return [1 - chance, chance];
  },
  weigh,
  rule: ({ view }, better) => ruleBehind(view, better),
  redeal,
};
