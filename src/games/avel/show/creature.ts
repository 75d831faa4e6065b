import { COLOURS } from '#machines/avel/pieces.ts';
import type { Enemy } from '#machines/avel/state.ts';
import type { View } from '#machines/avel/view.ts';
import { enemyIcon, enemyInk } from '../art.ts';

export const BOSS_KINDS: Partial<Record<View['choice']['quest'], Enemy['kind']>> = {
  beast: 'beast',
  'moon-monster': 'moonMonster',
  'jump-the-castle': 'amphioze',
  'moon-machines': 'dugbeetle',
};

/** The token of an enemy that the log names. It may have left the map. */
export function tokenOf({ components, choice }: View, name: string): { icon: string; ink: string } {
  const monster = components.monsters.find((each) => each.name === name);
  const own = COLOURS.filter((colour) => (monster?.colour ?? name).startsWith(colour));
  return {
    icon: enemyIcon({ name, kind: (!monster && BOSS_KINDS[choice.quest]) || 'small' }),
    ink: enemyInk({ colours: own.length > 0 ? own : COLOURS }),
  };
}
