import { hasThreeBosses } from '#machines/avel/companion/bosses.ts';
import type { State } from '#machines/avel/companion/state.ts';
import { COLOURS, type Difficulty, type QuestId, type Supply } from '#machines/avel/pieces.ts';
import { nth } from '#machines/core/lists.ts';

export const QUEST_NAMES: Record<QuestId, string> = {
  beast: 'The Beast',
  'moon-monster': 'Moon Monster',
  'jump-the-castle': 'Jump the castle',
  'precious-transport': 'Precious transport',
  'moon-machines': 'Moon machines',
};

const QUEST_PICTURES: Record<QuestId, string> = {
  beast: 'beast',
  'moon-monster': 'moon-monster',
  'jump-the-castle': 'amphioze',
  'precious-transport': 'cart',
  'moon-machines': 'dugbeetle',
};

export const CRATER_NAMES: Record<Difficulty, string> = {
  easy: 'Easy',
  moderate: 'Moderate',
  difficult: 'Difficult',
};

export const SUPPLY_PICTURES: Record<Supply, string> = {
  wall: 'wall',
  seal: 'seal',
  trap: 'trap-3',
};

export const questPicture = ({ choice }: State): string => QUEST_PICTURES[choice.quest];

export function bossName(state: State, boss: number): string {
  if (hasThreeBosses(state)) return `${nth(COLOURS, boss)} ${questPicture(state)}`;
  return state.choice.quest === 'beast' ? 'Beast' : 'Moon Monster';
}

/** Our amphioze and dugbeetle are drawn in blue, so they cannot stand for one of the three. */
export const bossPicture = (state: State): string =>
  hasThreeBosses(state) ? 'black-moon' : questPicture(state);

export const storyTitle = ({ choice }: State): string =>
  choice.quest === 'precious-transport' ? 'Safe for all ages' : QUEST_NAMES[choice.quest];
