import { zip } from 'es-toolkit/array';
import { expand, range } from '#machines/core/lists.ts';
import { chosen, options, type Choices, type Scene } from '#machines/core/scene.ts';
import { arrange } from '#machines/misfortune-lane/arrange.ts';
import { CHARMS, WEAPONS, type Card } from '#machines/misfortune-lane/cards.ts';
import type { Components } from '#machines/misfortune-lane/components.ts';
import type { Lane } from '#machines/misfortune-lane/game.ts';
import { mirrorsIn } from '#machines/misfortune-lane/setup.ts';
import { searcher } from '#machines/misfortune-lane/state.ts';
import { amount, byAge, formerField, namesOf, numberField } from './fields.ts';

const KIDS = ['stan', 'mabel'] as const;
const ON_TOP = ['nothing', 'ladder', 'mirror'] as const;
const MOST_FINDS = 12;
/** What a link from the first release shows, whatever its box has at the Chapel. */
const FORMER_FINDS: readonly Card[] = ['water', 'horseshoe', 'water', 'clover', 'water', 'water'];

/** The Chapel's own items, weapons and luck cards by turns. */
function chapelItems({ locations, luck }: Components): Card[] {
  const charms = expand(CHARMS, locations.chapel).sort((a, b) => luck[b] - luck[a]);
  const pairs: (Card | undefined)[][] = zip(expand(WEAPONS, locations.chapel), charms);
  return pairs
    .flat()
    .filter((card) => card !== undefined)
    .slice(0, MOST_FINDS);
}

function findsIn(choices: Choices, components: Components): Card[] {
  if (choices.safe) return FORMER_FINDS.slice(0, amount(choices, 'safe'));
  return chapelItems(components).slice(0, amount(choices, 'finds'));
}

export const encounter: Scene<Lane> = {
  title: 'One card too many',
  intro: 'Stan searches the Chapel, and does not know when to stop. Watch what he loses and keeps.',
  names: namesOf(KIDS),
  viewer: null,
  fields(components) {
    const label = 'Items above the encounter';
    const most = chapelItems(components).length;
    return [
      { ...numberField('finds', label, 0, most, Math.min(2, most)), shown: ({ safe }) => !safe },
      formerField('safe', label, options(range(FORMER_FINDS.length + 1))),
      {
        id: 'top',
        label: 'On top of the deck',
        initial: 'ladder',
        options: [
          { value: 'nothing', label: 'Nothing' },
          { value: 'ladder', label: 'A ladder' },
          ...(mirrorsIn(components) > 0 ? [{ value: 'mirror', label: 'A mirror' }] : []),
        ],
      },
    ];
  },
  temptations: [
    { label: 'Try to pass', move: { type: 'pass' }, at: 'daySearch' },
    { label: 'Try the treehouse', move: { type: 'search', place: 'treehouse' }, at: 'daySearch' },
    { label: 'Try another deck', move: { type: 'search', place: 'fair' }, at: 'dayPress' },
    { label: 'Hand Mabel a card', move: { type: 'trade' }, at: 'dayPress' },
  ],
  position(choices, components) {
    const top = chosen(choices, 'top', ON_TOP);
    const finds = findsIn(choices, components);
    const isFirst = byAge(components, KIDS)[0] === 'stan';
    return arrange({
      components,
      at: 'daySearch',
      kids: [{ name: 'stan' }, { name: 'mabel', turn: isFirst ? 'waiting' : 'stopped' }],
      tops: { chapel: [...(top === 'nothing' ? [] : [top]), ...finds, 'encounter'] },
    });
  },
  next: ({ moves }) => (moves === 0 ? { type: 'search', place: 'chapel' } : { type: 'draw' }),
  ends: ({ position }) => searcher(position.state)?.name !== 'stan',
};
