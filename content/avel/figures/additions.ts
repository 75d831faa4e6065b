// The Moon Monster and the three game modes.

import { arrange, held, tokenNamed } from '#machines/avel/arrange.ts';
import type { Avel } from '#machines/avel/game.ts';
import type { Figure } from '#src/learn/teaching.ts';
import { BATTLE, ENEMIES, HERO, OFFERS, TILE } from '../parts.ts';
import { monster, onMap, showing, type Figures } from './drawing.ts';

const { castle, glade, market, woods, lake, circles, camp, quarry, marsh, forTwo } = TILE;
const OUR_TOKENS = 'the drawing, and the colours, dice and directions on the tokens';
const [SPITTING_DOWN, THUNDER, DECEIT] = [0, 3, 4];
const [SCALES, NIMBUS, SPIKES] = [1, 2, 3];

/** The Moon Monster is about to step onto the quarry, and draw this token. */
const aboutToDraw = (immediate: number, tiles: number[]): Figure<Avel>['position'] =>
  arrange({
    variant: 'moon-monster',
    heroes: tiles.map((tile) => ({ tile })),
    active: tiles.length - 1,
    bosses: [{ tile: marsh }],
    pair: { immediate: DECEIT, permanent: NIMBUS },
    nextPair: { immediate, permanent: SCALES },
  });

const wraith = monster('Wraith', woods);

export const additions: Figures = {
  'moon-tokens': {
    ...showing(aboutToDraw(THUNDER, [castle, castle]), ENEMIES),
    moves: [{ type: 'endTurn' }],
    pair: true,
    ours: OUR_TOKENS,
    caption: 'A new pair of tokens makes it a different enemy.',
    alt: 'Before: the Moon Monster is blue, rolls a black and a purple die, and takes dice from you. After: it is brown and green, rolls two purple dice, and ignores one attack.',
  },
  spitting: onMap(aboutToDraw(SPITTING_DOWN, [castle, camp]), ({ on, around }) => ({
    moves: [{ type: 'endTurn' }],
    window: around(castle, quarry),
    callouts: [
      { at: on(castle), text: 'Rowan is in the line, and takes 1 damage' },
      { at: on(camp), text: 'Isolde is nearer, but safe' },
    ],
    ours: 'the drawing, this token’s direction, and our ruling that it reaches the map’s edge',
    caption: 'Spitting hits the red tiles.',
    alt: 'The Moon Monster’s own tile, and the two in a straight line below it, are red. One hero is on that line, and one is beside it.',
  })),
  thunder: onMap(aboutToDraw(THUNDER, [castle, camp]), ({ on }) => ({
    moves: [{ type: 'endTurn' }],
    callouts: [
      { at: on(camp), text: 'Isolde is next to it, and takes 1 damage' },
      { at: on(castle), text: 'Rowan is two tiles away, and safe' },
    ],
    caption: 'A Thunderous attack hits the red tiles.',
    alt: 'The Moon Monster’s own tile and the six round it are red. One hero is on a red tile, and one is in the castle.',
  })),
  spikes: {
    ...showing(
      arrange({
        variant: 'moon-monster',
        heroes: [{ tile: quarry }, {}],
        bosses: [{ tile: quarry }],
        pair: { immediate: SPITTING_DOWN, permanent: SPIKES },
        script: { green: ['attack', 'defence'], purple: ['attack', 'blank', 'blank'] },
      }),
      BATTLE,
    ),
    moves: [{ type: 'fight', enemy: -1 }, { type: 'roll' }],
    callouts: [
      {
        at: '.lane + .lane .pair + .pair',
        text: 'This attack comes from the token, in every clash',
      },
    ],
    ours: OUR_TOKENS,
    caption: 'A permanent effect at work.',
    alt: 'The Moon Monster rolls one attack, and its token adds another. Rowan blocks one, takes 1 damage and deals 1.',
  },
  elves: onMap(
    arrange({
      variant: 'moon-monster+oberon+titania+cruel-hunters',
      heroes: [{ tile: market }, {}],
      bosses: [{ tile: quarry }],
      monsters: [monster('Angler', woods)],
    }),
    ({ on, around }) => ({
      window: around(castle, quarry),
      callouts: [
        { at: on(quarry, 41, 14), text: 'The Moon Monster, in the Beast’s place' },
        { at: on(glade, 34, 17), text: 'Titania' },
        { at: on(woods, 34, 17), text: 'Oberon' },
        { at: on(woods, -34, -20), text: 'A cruel hunter' },
      ],
      caption: 'All four additions can share one game.',
      alt: 'The Moon Monster is two tiles from the castle. Titania stands left of the castle, and Oberon and a cruel hunter stand right of it.',
    }),
  ),
  oberon: onMap(
    arrange({
      variant: 'beast+oberon',
      heroes: [{ tile: woods, coins: 3, trophies: [tokenNamed('Boar')] }, { tile: market }],
      oberon: { tile: woods, offer: 'boots' },
      script: { purple: ['blank'] },
    }),
    ({ on, arrow, around }) => ({
      moves: [{ type: 'trade' }],
      window: around(castle, market),
      arrows: [arrow(woods, castle)],
      callouts: [
        { at: on(woods), text: 'Rowan traded here, where Oberon starts' },
        { at: on(castle, -34, 17), text: 'The die sent Oberon 1 tile clockwise' },
      ],
      caption: 'Oberon moves on after each trade.',
      alt: 'Rowan is on the tile to the right of the castle. Oberon has stepped from there onto the castle.',
    }),
  ),
  trophies: {
    ...showing(
      arrange({
        variant: 'beast+oberon',
        heroes: [{ tile: woods, coins: 3, trophies: [tokenNamed('Boar'), tokenNamed('Bat')] }, {}],
        oberon: { tile: woods, offer: 'boots' },
      }),
      OFFERS,
      HERO,
    ),
    callouts: [{ at: '.beside', text: 'Two trophies: a brown monster and a blue one' }],
    ours: 'the drawing, and the price',
    caption: 'Rowan can afford the boots.',
    alt: 'Oberon offers the Seven-league boots for 3 coins and a brown trophy. Rowan has 3 coins, a brown trophy and a blue one.',
  },
  ranged: onMap(
    arrange({
      variant: 'beast+oberon',
      heroes: [{ tile: quarry, items: [held('javelin'), held('ruby')] }, {}],
      monsters: [monster('Wolf', circles), monster('Goblin', forTwo)],
    }),
    ({ on, around }) => ({
      window: around(circles, forTwo),
      callouts: [
        { at: on(circles, 41, 8), text: 'One tile from Rowan: the javelin or the ruby' },
        { at: on(forTwo, 41, 8), text: 'Two tiles away: only the ruby' },
      ],
      caption: 'Two items strike from a distance.',
      alt: 'Rowan is at the quarry. A Wolf is on the next tile, and a Goblin is two tiles away.',
    }),
  ),
  titania: onMap(
    arrange({
      variant: 'beast+titania',
      heroes: [{ tile: glade, coins: 2 }, {}],
      titania: { tile: glade, offer: 'heal' },
      script: { purple: ['attack'] },
    }),
    ({ on, arrow, around }) => ({
      moves: [{ type: 'hire' }],
      window: around(castle, circles, lake),
      arrows: [arrow(glade, lake), arrow(lake, circles)],
      callouts: [
        { at: on(glade), text: 'Rowan hired a spirit here, where Titania starts' },
        { at: on(circles), text: 'The die sent her 2 tiles clockwise round the edge' },
      ],
      caption: 'Titania moves on after each hire.',
      alt: 'Rowan is on the tile to the left of the castle. Titania has gone two tiles along the edge of the map.',
    }),
  ),
  spirits: {
    ...showing(
      arrange({
        variant: 'beast+titania',
        heroes: [{ coins: 2, spirits: ['heal', 'stride', 'reroll'] }, {}],
      }),
      HERO,
    ),
    callouts: [
      { at: '.beside', text: 'Three spirits: one heals, one adds steps, and one rerolls dice' },
    ],
    ours: 'the drawing, and the spirits’ symbols',
    caption: 'Spirits wait beside your board, outside the backpack.',
    alt: 'Three spirit tokens lie along the foot of Rowan’s hero board. The backpack holds only coins.',
  },
  hunter: {
    ...showing(
      arrange({
        variant: 'beast+cruel-hunters',
        heroes: [{ tile: woods }, {}],
        monsters: [wraith],
        script: { green: ['attack', 'attack'], purple: ['blank', 'blank', 'blank'] },
      }),
      ENEMIES,
      HERO,
    ),
    moves: [
      { type: 'fight', enemy: wraith.token },
      { type: 'roll' },
      { type: 'resolve', guard: 0 },
    ],
    pair: true,
    callouts: [{ at: '.beside', text: 'The freed spirit' }],
    ours: 'the drawing, and this hunter’s colour, toughness and dice',
    caption: 'Rowan defeats a cruel hunter, and frees a spirit.',
    alt: 'Before: Rowan faces a Wraith. After: it is gone, and a spirit token lies by Rowan’s board.',
  },
};
