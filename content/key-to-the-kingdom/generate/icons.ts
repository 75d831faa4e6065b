// Writes the table's icons as one SVG file, which keeps them out of the game's JavaScript.
import { gameIcon } from '#src/build/game-icons.ts';

/** Our name for each, and its name at game-icons.net. */
// prettier-ignore
const ICONS = {
  axe: 'battle-axe', fire: 'flame', food: 'meat', hook: 'grapple', net: 'fishing-net',
  rope: 'rope-coil', shield: 'round-shield', sword: 'broadsword',
  key: 'boss-key', chalice: 'jeweled-chalice', crown: 'crown', ring: 'power-ring',
  runesword: 'rune-sword', cobra: 'cobra', holder: 'locked-chest',
  king: 'overlord-helm', dagger: 'plain-dagger', magic: 'magic-swirl', whirlpool: 'vortex',
  fight: 'crossed-swords', steal: 'grab', step: 'footprint', anchor: 'anchor', padlock: 'padlock',
  wizard: 'wizard-face', monster: 'crowned-skull', hazard: 'stone-path',
  'seat-0': 'visored-helm', 'seat-1': 'woman-elf-face', 'seat-2': 'dwarf-face',
  'seat-3': 'cowled', 'seat-4': 'barbarian', 'seat-5': 'viking-helmet',

  'rat-pit': 'rat', 'giants-bridge': 'giant', 'snake-pit': 'snake', 'ice-bridge': 'icicles-aura',
  'spiders-web': 'spider-web', 'wild-boar': 'boar', 'tiger-pit': 'tiger-head',
  'sinking-sands': 'quicksand', 'demons-moat': 'shark-fin', 'ring-of-stones': 'menhir',
  'lava-geysers': 'volcano', 'evil-tower-bridge': 'rope-bridge', 'magic-rainbow': 'rainbow-star',
  'tidal-stones': 'stone-path',

  'alien-stalker': 'alien-stare', 'barrow-wight': 'shambling-zombie', 'bog-troll': 'troll',
  'bone-archer': 'skeleton', 'cave-cyclops': 'cyclops', 'cinder-drake': 'spiked-dragon-head',
  'clockwork-knight': 'robot-golem', 'crypt-mummy': 'mummy-head', 'demonic-dwarf': 'devil-mask',
  'flying-werewolf': 'werewolf', 'frost-ogre': 'ogre', 'gargantuan-cockroach': 'earwig',
  'gloom-harpy': 'harpy', 'goblin-cutpurse': 'goblin-head', 'granite-golem': 'rock-golem',
  'hollow-headsman': 'executioner-hood', 'insectoid-witch': 'witch-face', 'marsh-hydra': 'hydra',
  'maze-minotaur': 'minotaur', 'mirror-medusa': 'medusa-head', 'moat-kraken': 'giant-squid',
  'putrid-poltergeist': 'ghost', 'rafter-vampire': 'vampire-dracula',
  'riddling-sphinx': 'greek-sphinx', 'rust-scorpion': 'scorpion', 'shrieking-banshee': 'screaming',
  'strangling-vine': 'carnivorous-plant', 'three-headed-hound': 'hound',
  'voodoo-specter': 'spectre', 'wailing-gargoyle': 'gargoyle',
};

export function iconSheet(): string {
  const symbols = Object.entries(ICONS).map(([id, name]) => {
    const icon = gameIcon(name);
    if (!icon) throw new Error(`game-icons has no icon "${name}"`);
    return icon.replace('<svg', `<symbol id="${id}"`).replace('</svg>', '</symbol>');
  });
  const credit = '<!-- Generated. Icons from game-icons.net, CC BY 3.0. -->';
  return ['<svg xmlns="http://www.w3.org/2000/svg">', credit, ...symbols, '</svg>', ''].join('\n');
}
