import type { Provenance } from '#src/catalogue/types.ts';
import { buildIndexFiles } from '#src/search/build/index-files.ts';
import { recordOf } from '#src/search/build/records.ts';
import { routes, serveIndex } from './served-index.ts';

function entry(
  id: string,
  title: string,
  text: string,
  asks: string[] = [],
  provenance: Provenance = { standing: 'rulebook', section: 'Rules' },
) {
  const [game] = id.split('-');
  return { id, game, title, text, url: `/${game}/rules/${id}/#${id}`, provenance, asks };
}

const ENTRIES = [
  entry('keep-dungeon', 'Leaving the dungeon', 'Roll a 3 to leave the dungeon.'),
  entry('keep-steal', 'Stealing', 'You may steal one treasure from a rival.'),
  entry('keep-rob', 'Robbing', 'You may rob one coin from a rival.'),
  entry('keep-trapdoor', 'Trapdoors', 'Oberon opens a trapdoor. It is quick.'),
  entry('keep-faces', 'Familiar faces', 'Rivals look familiar.'),
  entry('keep-dragon', 'The dragon', 'The dragon guards the bridge.', ['what is the dragon']),
  entry(
    'keep-dragon-asleep',
    'A sleeping guard',
    'You may tiptoe past the dragon while it sleeps.',
    ['creep past the snoring dragon'],
  ),
  entry('reef-reroll', 'Rerolling', 'Your Familiar gives one reroll of the dice.'),
  entry('reef-tide', 'The tide', 'The tide moves every pearl one space.'),
];

/** Two made-up games, so that these tests do not change with the content. */
export async function serveSmallGames() {
  const games = [
    { slug: 'keep', names: ['Goblin Keep'], terms: [['Dungeon', 'jail', 'locked up']] },
    { slug: 'reef', names: ['Coral Reef'], terms: [['Familiar', 'pet']] },
  ].map((game) => {
    const entries = ENTRIES.filter((each) => each.game === game.slug);
    const records = entries.map(({ title, text, asks }) =>
      recordOf({ title: [title], lead: [text], asks }),
    );
    return { ...game, entries, pages: [], records };
  });
  const files = await buildIndexFiles(games, routes);
  for (const { slug, entries } of games)
    files.set(`${slug}/entries.json`, Buffer.from(JSON.stringify(entries)));
  return serveIndex(files);
}
