// What Oberon's items and the spirits do.
import { zipObject } from 'es-toolkit/array';
import { MAGIC, SPIRIT_COINS, SPIRITS, type Magic, type Spirit } from '#machines/avel/pieces.ts';
import { cite } from '#machines/core/rule-id.ts';
import type { Line } from '#src/companion/guide.ts';
import { ask, line, when } from './parts.ts';
import type { Explanation } from './topics.ts';

type Entry = readonly [name: string, ...steps: Line[]];

const FELLED = ask('It defeated a monster', 'felled', 'small-monster');
const NO_BOSS_SHOT = line(cite('avel-ranged-bosses'), 'It cannot hit a boss.');
const NO_BOSS_HAUNTED = line(cite('avel-spirit-bosses'), 'It does not work on a boss.');

const ITEMS: Record<Magic, Entry> = {
  scepter: ['Scepter', line(cite('avel-scepter'), 'Wear it: 1 more yellow and 1 more orange die.')],
  mixture: [
    'Might mixture',
    line(cite('avel-might-mixture'), 'Drink it before a battle: up to 3 more dice, any colours.'),
    line(cite('avel-might-mixture'), 'Then put it under Oberon’s pile.'),
  ],
  aegis: [
    'Aegis',
    line(cite('avel-aegis'), 'Wear it: 1 more blue die. Once a battle, add its 2 symbols.'),
  ],
  silverHelmet: [
    'Silver helmet',
    line(cite('avel-silver-helmet'), 'Wear it: 1 more yellow die.'),
    line(cite('avel-silver-helmet-symbols'), 'Once a battle, make a blank an attack or a defence.'),
  ],
  boots: ['Boots', line(cite('avel-boots'), 'Wear them: one move goes to any face-up tile.')],
  book: [
    'Book',
    line(cite('avel-book'), 'In your backpack: 1 more die of any colour, each clash.'),
  ],
  javelin: [
    'Javelin',
    line(cite('avel-javelin'), 'Once a round, for free, aim at a monster on the next tile.'),
    line(cite('avel-symbols'), 'Roll an orange die. An attack deals 2. Anything else deals 1.'),
    NO_BOSS_SHOT,
  ],
  ruby: [
    'Ruby',
    line(cite('avel-ruby'), 'Once a round, for free, aim at a monster 1 or 2 tiles away.'),
    line(cite('avel-ruby-symbol'), 'Roll 2 green dice. Each attack deals 1.'),
    NO_BOSS_SHOT,
  ],
};

const POWERS: Record<Spirit, Entry> = {
  coins: ['Coins', line(cite('avel-spirit-coins'), `On your turn, take ${SPIRIT_COINS} coins.`)],
  heal: ['Heal', line(cite('avel-spirit-heal'), 'Outside a battle, take back 2 toughness.')],
  stride: ['Go further', line(cite('avel-spirit-move'), 'As you move, go 2 tiles more.')],
  action: ['Extra action', line(cite('avel-spirit-action'), 'Take 1 more action this turn.')],
  search: [
    'Pick an item',
    line(cite('avel-spirit-bag'), 'Outside a battle, look in the bag and take any item.'),
  ],
  upgrade: [
    'Upgrade',
    line(cite('avel-spirit-upgrade'), 'Outside a battle, upgrade a weapon, shield or helmet.'),
  ],
  push: [
    'Push a monster',
    line(cite('avel-spirit-push'), 'Outside a battle, move any monster 1 tile.'),
    NO_BOSS_HAUNTED,
  ],
  slay: [
    'Defeat a monster',
    line(cite('avel-spirit-defeat'), 'Outside a battle, defeat any monster, for no reward.'),
    NO_BOSS_HAUNTED,
  ],
  change: [
    'Change blanks',
    line(cite('avel-spirit-blanks'), 'After a roll, turn up to 2 of your blanks to its symbols.'),
  ],
  symbols: [
    'Add 3',
    line(cite('avel-spirit-symbols'), 'After a roll, add its 3 symbols to yours.'),
  ],
  blank: [
    'Blank its dice',
    line(cite('avel-spirit-cancel'), 'After a roll, turn up to 2 monster dice to blanks.'),
  ],
  reroll: [
    'Reroll',
    line(cite('avel-spirit-reroll'), 'After a roll, reroll any 3 dice, or fewer.'),
  ],
};

/** Both its topic and its picture. */
const spiritId = (spirit: Spirit): `spirit-${Spirit}` => `spirit-${spirit}`;

const pictureOf = (item: Magic): string => item.replace('Helmet', '-helmet');

function aboutItem(item: Magic): Explanation {
  const [say, ...steps] = ITEMS[item];
  const choices = when(steps.includes(NO_BOSS_SHOT), FELLED);
  return { say, pictures: [pictureOf(item)], steps, choices };
}

function aboutSpirit(spirit: Spirit): Explanation {
  const [, ...steps] = POWERS[spirit];
  return {
    say: 'Call your spirit by its name!',
    pictures: [spiritId(spirit)],
    steps: [...steps, line(cite('avel-spirit-use'), 'Put it under the spirit pile.')],
    choices: when(spirit === 'slay', FELLED),
  };
}

type MagicTopic = 'magic' | 'spirits' | Magic | `spirit-${Spirit}`;

export const magicTopics: Record<MagicTopic, Explanation> = {
  magic: {
    say: 'Which magical item?',
    teach: [line(cite('avel-magical-equipment'), 'You can pass these on, but never upgrade them.')],
    choices: MAGIC.map((item) => ask(ITEMS[item][0], item, pictureOf(item))),
  },
  spirits: {
    say: 'Which spirit?',
    teach: [line(cite('avel-spirit-use'), 'A spirit costs no action, and helps once.')],
    choices: SPIRITS.map((spirit) => ask(POWERS[spirit][0], spiritId(spirit), spiritId(spirit))),
  },
  ...zipObject([...MAGIC], MAGIC.map(aboutItem)),
  ...zipObject(SPIRITS.map(spiritId), SPIRITS.map(aboutSpirit)),
};
