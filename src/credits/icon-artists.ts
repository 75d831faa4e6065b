/**
 * Who drew the game icons that we use. The package does not say: an icon's artist is the folder that
 * holds it in github.com/game-icons/icons. Some names are in two folders, so compare the drawings.
 */
const ICONS_BY_ARTIST = {
  'Carl Olsen': `
    flame spider-alt`,
  'Caro Asercion': `
    boar hedgehog round-potion`,
  Cathelineau: `
    medusa-head witch-face`,
  Delapouite: `
    animal-hide barbarian boss-key brick-wall carnivorous-plant devil-mask dwarf-face
    executioner-hood fire-gem fog gargoyle garlic giant giant-squid goblin-head golem-head
    greek-sphinx horseshoe jester-hat ladder magic-broom menhir mimic-chest moon-bats mummy-head
    night-sleep ogre old-wagon overlord-helm power-ring present push rabbit rat robber rock-golem
    rolling-dices rope-bridge rope-coil secret-door shambling-zombie shark-fin slime sparkles
    spell-book spiked-dragon-head spooky-house stone-path tiger tiger-head token trophy-cup
    two-coins vampire-dracula viking-helmet wizard-face woman-elf-face`,
  Faithtoken: `
    card-draw`,
  Lorc: `
    alien-stare anchor angler-fish anvil barbute battle-axe beast-eye blunderbuss bowman
    broadsword campfire castle cat claw-slashes cowled crossed-swords crown crowned-skull
    crystal-ball crystal-growth cyclops daemon-skull dragon-head earwig evil-moon fairy
    fishing-net flat-paw-print footprint fox-head frog front-teeth gears ghost grab grapple
    hanging-spider harpy hood hound hydra icicles-aura jeweled-chalice leather-boot
    lightning-storm locked-chest magic-swirl mantrap meat minotaur mirror-mirror moon mouse
    oily-spiral owl padlock plain-dagger pocket-bow pretty-fangs quicksand rainbow-star raven
    ringing-bell robot-golem run rune-sword sands-of-time scarab-beetle scorpion screaming
    sea-serpent shiny-purse small-fire snake spade spectre spider-web swap-bag terror thrown-spear
    toad-teeth tornado trophy visored-helm volcano vortex werewolf witch-flight wizard-staff
    wolf-head wolf-howl wooden-door`,
  Sbed: `
    death-skull poison-cloud shield spikes`,
  Skoll: `
    bat cobra evil-eyes hearts open-chest raise-zombie skeleton troll`,
  Willdabeast: `
    round-shield`,
};

const ARTISTS = new Map(
  Object.entries(ICONS_BY_ARTIST).flatMap(([artist, icons]) =>
    icons
      .trim()
      .split(/\s+/)
      .map((icon) => [icon, artist] as const),
  ),
);

export const KNOWN_ICONS = [...ARTISTS.keys()];

export const artistOf = (icon: string): string | undefined => ARTISTS.get(icon);
