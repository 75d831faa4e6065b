import type { Event } from '#machines/avel/events.ts';
import type { Avel } from '#machines/avel/game.ts';
import { enemiesOn, heroOf, roundsLeft } from '#machines/avel/lookups.ts';
import type { Tile } from '#machines/avel/pieces.ts';
import type { View } from '#machines/avel/view.ts';
import { cite, type RuleId } from '#machines/core/rule-id.ts';
import type { Tip } from '#src/play/show/show.ts';

type When = Tip<Avel>['when'];

const HERO = '.piece[data-active]';
const TRACK = '[data-part="track"]';
const CASTLE = 'button[data-tile="castle"]';

const always: When = () => true;
const after =
  (type: Event['type']): When =>
  (_, recent) =>
    recent.some((event) => event.type === type);
const marches = ({ cart }: View): boolean => !cart;

const tip = (rule: RuleId, at: string, when: When, text: string): Tip<Avel> => ({
  rule,
  at,
  when,
  text,
});

/** The map is hidden behind other scenes, so what is on it is taught only in a turn. */
const onMap = (rule: RuleId, at: string, when: When, text: string): Tip<Avel> =>
  tip(rule, at, (view, ...rest) => view.phase === 'act' && when(view, ...rest), text);

const atPlace = (kind: Tile, rule: RuleId, text: string): Tip<Avel> =>
  onMap(rule, HERO, (view) => !view.cart && view.tiles[heroOf(view).tile] === kind, text);

export const tips: readonly Tip<Avel>[] = [
  tip(
    cite('avel-battle-dice'),
    '.pools .pairs',
    always,
    'You roll 2 green dice, and more with good gear. The monster rolls its own.',
  ),
  tip(
    cite('avel-damage'),
    '.lane .cancelled',
    always,
    'A shield cancels a sword. Each sword left over deals 1 damage.',
  ),
  tip(
    cite('avel-spell'),
    '.lane [aria-label$="spell"]',
    always,
    'A spell is a sword or a shield. You choose.',
  ),
  tip(
    cite('avel-equipment-timing'),
    `[data-move*='"use"']`,
    always,
    'Your gear’s reroll or extra symbol works once in each battle.',
  ),
  tip(
    cite('avel-stop-battle'),
    '[data-move*="retreat"]',
    always,
    'After any clash you may break off, before your hearts run out.',
  ),
  tip(
    cite('avel-equipment-bag'),
    '[data-part="bag"]',
    always,
    'Items are drawn by touch. Feel for the shape that you want.',
  ),
  tip(
    cite('avel-backpack'),
    '[data-scene="close-up"] .spread',
    always,
    'What you do not wear must fit in your backpack, coins too.',
  ),
  onMap(
    cite('avel-stunned'),
    CASTLE,
    after('stunned'),
    'With no hearts, a hero wakes in the castle, without coins and one item.',
  ),
  onMap(
    cite('avel-march'),
    CASTLE,
    (view) => view.night > 0 && marches(view),
    'Now every monster steps towards the castle after each round.',
  ),
  onMap(
    cite('avel-defeat'),
    CASTLE,
    (view) => roundsLeft(view) <= 2 && marches(view),
    'If even one monster gets into the castle, you all lose.',
  ),
  onMap(
    cite('avel-transport'),
    '[data-name="the cart"]',
    always,
    'Cart all 3 shards to the wizard, and buy his supplies, before time runs out.',
  ),
  onMap(
    cite('avel-battle'),
    '.land .target',
    (view) => enemiesOn(view, heroOf(view).tile).length > 0,
    'One action buys a battle of up to 3 rolls, against a monster on your tile.',
  ),
  onMap(
    cite('avel-rest'),
    '[data-move*="rest"]',
    (view) => heroOf(view).toughness <= 3,
    'A rest takes one action, and gives back 2 hearts.',
  ),
  onMap(
    cite('avel-round-end'),
    TRACK,
    (view, ...rest) => !view.night && after('moon')(view, ...rest),
    'The moon moves each round. An eye refills the lairs, and a heart heals everyone.',
  ),
  atPlace('market', cite('avel-marketplace'), 'One action here makes 2 deals: buy or sell items.'),
  atPlace('alchemist', cite('avel-alchemist'), 'Pay here to upgrade one of your items.'),
  atPlace('quarry', cite('avel-walls'), 'A wall keeps one monster out of the castle, once.'),
  onMap(
    cite('avel-explore'),
    'button[data-move]:not([data-tile]):has(polygon)',
    always,
    'Step on a face-down tile to turn it over. Monsters may live there!',
  ),
  onMap(
    cite('avel-oberon-trade'),
    '[data-name="Oberon"]',
    (view) => view.oberon?.tile === heroOf(view).tile,
    'Pay Oberon’s price for his magical item. It takes no action.',
  ),
  onMap(
    cite('avel-titania-hire'),
    '[data-name="Titania"]',
    (view) => view.titania?.tile === heroOf(view).tile,
    'Titania hires out a spirit for 2 coins. It takes no action.',
  ),
];
