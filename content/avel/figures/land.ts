// The base game's map and moon track.

import { arrange } from '#machines/avel/arrange.ts';
import { range } from '#machines/core/lists.ts';
import { MAP, TILE, TRACK } from '../parts.ts';
import { monster, OUR_BOARD, onMap, showing, type Figures } from './drawing.ts';

const {
  castle,
  glade,
  market,
  woods,
  lake,
  circles,
  camp,
  quarry,
  alchemist,
  village,
  marsh,
  crater,
  forTwo,
} = TILE;
const END_ROUND = [{ type: 'endTurn' }] as const;
const space = (index: number): string => `${TRACK} > div > span:nth-child(${index + 1})`;

export const land: Figures = {
  layout: onMap(
    arrange({
      heroes: [{}, {}, {}, {}],
      faceDown: range(lake, TILE.forFour + 1),
      monsters: [monster('Bat', glade), monster('Boar', woods), monster('Toad', woods)],
    }),
    ({ on }) => ({
      callouts: [
        { at: on(castle, 72, 26), text: 'The castle, with the heroes in it' },
        { at: on(woods, 41, 14), text: 'Monsters on their lairs: two here, and one on the left' },
        { at: on(crater), text: 'The crater, 4 steps from the castle' },
        { at: on(forTwo, 0), text: 'Leave this tile out if you play alone' },
        { at: on(TILE.forThree, 0), text: 'Add this one for 3 or 4 players' },
        { at: on(TILE.forFour, 0), text: 'Add this one for 4' },
      ],
      caption: 'The basic map, at the start of a game for four.',
      alt: 'Fifteen six-sided tiles in five columns. The castle is nearest. A tile with one lair, the marketplace and a tile with two lairs touch it, from left to right. The other eleven are face down, and the furthest holds the crater.',
    }),
  ),
  exploring: onMap(
    arrange({
      heroes: [{ tile: glade }, {}],
      faceDown: [lake, circles, camp, quarry, alchemist, village, crater, forTwo],
    }),
    ({ on, arrow }) => ({
      moves: [
        { type: 'move', tile: marsh },
        { type: 'move', tile: crater },
      ],
      arrows: [{ from: on(glade, -30, -20), to: on(marsh, -42, 24) }, arrow(marsh, crater)],
      callouts: [
        {
          at: on(glade, 0, 17),
          text: 'First action: a shortcut, from this tile’s blue swirl to another',
        },
        {
          at: on(crater, 46, 12),
          text: 'Second action: the tile turns up, and its lair gets a monster',
        },
      ],
      caption: 'Two moves take Rowan right across the map.',
      alt: 'Rowan goes from a shortcut beside the castle to a shortcut far away, then steps onto a hidden tile. It is now face up, with a big monster on its big lair.',
    }),
  ),
  places: onMap(arrange({ heroes: [{}, {}] }), ({ on, around }) => ({
    window: around(lake, alchemist, forTwo),
    callouts: [
      {
        at: on(market),
        text: 'Marketplace: up to 2 deals. Draw an item for 3 coins, or sell one for 2',
      },
      { at: on(alchemist), text: 'Alchemist: upgrade an item for 3 coins' },
      {
        at: on(lake),
        text: 'Wishing lake: pay 1 coin and roll 2 green dice, with one reroll. Two attacks win 4 coins, an attack and a defence an item, and two defences an upgrade',
      },
      { at: on(village), text: 'Village, or wilderness: take 2 coins if no monster is there' },
      { at: on(quarry), text: 'Quarry: a wall for 3 coins' },
      { at: on(circles), text: 'Stone circles: a seal for 3 coins' },
      {
        at: on(camp),
        text: 'Elven camp: a trap for 3, 5 or 7 coins. It rolls dice for damage. The 5-coin trap adds 1 damage, and the 7-coin trap 2',
      },
    ],
    caption: 'What one action buys. Your tiles will lie in another order.',
    alt: 'The middle of an explored map, with the seven kinds of tile that have an action.',
  })),
  track: {
    ...showing(arrange({ heroes: [{}, {}] }), TRACK),
    callouts: [
      {
        at: space(0),
        text: 'The astrolabe starts here for 1 or 2 players, and two spaces on for more',
      },
      { at: space(3), text: 'An eye: the lairs refill' },
      { at: space(6), text: 'A heart: every hero regains 1 toughness' },
      { at: space(12), text: 'The Black Moon' },
    ],
    ours: 'the drawing, and the eyes and hearts',
    caption: 'The moon track.',
    alt: 'A row of thirteen spaces. After the start, refilling and healing take turns, and the last space is the Black Moon.',
  },
  refill: onMap(
    arrange({
      heroes: [{ tile: market }, {}],
      active: 1,
      moon: 2,
      seals: [glade],
      faceDown: range(lake, forTwo + 1),
    }),
    ({ on, around }) => ({
      moves: END_ROUND,
      only: `${TRACK}, ${MAP}`,
      window: around(castle, market),
      callouts: [
        { at: on(woods, 41, 14), text: 'Each empty lair gets a new monster' },
        { at: on(glade, 41, 14), text: 'A sealed lair stays empty' },
      ],
      caption: 'The round has ended with the astrolabe on an eye.',
      alt: 'Of the three lairs beside the castle, one is sealed and empty. The other two hold new monsters.',
    }),
  ),
  'black-moon': onMap(
    arrange({
      variant: 'beast+moderate',
      heroes: [{ tile: market }, { tile: camp }],
      active: 1,
      moon: 11,
      faceDown: [marsh, crater, forTwo],
      script: { black: ['attack'] },
    }),
    ({ on, around }) => ({
      moves: END_ROUND,
      only: `${TRACK}, ${MAP}`,
      window: around(crater, forTwo, alchemist),
      callouts: [
        { at: on(crater, 41, 16), text: 'The Beast, on the crater’s tile' },
        {
          at: on(forTwo, 41, 14),
          text: 'Tiles that were still hidden turn up, and their lairs fill',
        },
        {
          at: on(alchemist, 41, 14),
          text: 'The crater’s extra monster. A black die picks its tile. The easy crater brings none for one or two heroes',
        },
      ],
      caption: 'The Black Moon rises on two heroes, at moderate difficulty.',
      alt: 'Every tile is face up. The Beast, with 14 toughness, stands on the crater. New monsters stand on three lairs and at the alchemist.',
    }),
  ),
  march: onMap(
    arrange({
      heroes: [{ tile: circles }, { tile: circles }],
      active: 1,
      night: 3,
      walls: 2,
      bosses: [{ tile: quarry }],
      monsters: [monster('Wolf', glade), monster('Troll', camp)],
    }),
    ({ on, arrow, around }) => ({
      moves: [...END_ROUND, { type: 'route', tile: woods }],
      pair: true,
      window: around(castle, quarry, lake, forTwo),
      arrows: [
        arrow(glade, castle),
        { from: on(quarry, 0, 4), to: on(market, 0, -14) },
        { from: on(camp, 0, 4), to: on(woods, 0, -14) },
      ].map((each) => ({ ...each, when: 'before' })),
      callouts: [
        { at: on(glade, 41, 14), text: 'The Wolf breaks one of the two walls, and stays outside' },
        { at: on(market, 41, 4), text: 'Next round the Beast will break all that are left' },
      ],
      caption: 'The march. Every enemy takes one step.',
      alt: 'Before: a Wolf is beside the castle, which has two walls, and the Beast and a Troll are further off. After: one wall is gone, the Wolf has not moved, and the others are one tile nearer.',
    }),
  ),
  defences: onMap(
    arrange({
      heroes: [{ tile: quarry }, { tile: quarry }],
      walls: 2,
      seals: [woods],
      traps: [{ trap: 1, tile: market }],
    }),
    ({ on, around }) => ({
      window: around(castle, market),
      callouts: [
        { at: on(castle, 41, -10), text: 'Two walls, at the castle' },
        { at: on(woods, -18, 14), text: 'A seal closes one of these two lairs' },
        { at: on(market, 36, 14), text: 'A trap waits for the Beast' },
      ],
      ours: OUR_BOARD,
      caption: 'The three defences.',
      alt: 'The castle has two walls. A trap lies on the marketplace, and a seal covers one lair of the tile with two.',
    }),
  ),
};
