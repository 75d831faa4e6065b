import type { Components } from './components.ts';

type CardGroups = Required<Pick<Components, 'abilities' | 'sharedCards' | 'passivePowers'>>;

/**
 * The first release's games hold none of these groups, and play with these values for ever.
 * To change one of our cards, replace its group in `BOX`.
 */
export const FIRST_CARDS: CardGroups = {
  abilities: {
    nora: [{ does: 'peek', when: 'always' }],
    stan: [{ does: 'guard', when: 'always', whom: 'self', cards: 'weapons', against: 'vanish' }],
    gus: [{ does: 'keep', when: 'always', whom: 'self', cards: 'items', amount: 1 }],
    sally: [{ does: 'nudge', when: 'always' }],
    mabel: [{ does: 'addLuck', per: 'hand', cards: 'luck' }],
    theo: [{ does: 'ignoreBadLuck', whom: 'self' }],
    pip: [{ does: 'guard', when: 'always', whom: 'self', cards: 'items', against: 'return' }],
  },
  sharedCards: {
    mirror: { whom: 'oldest' },
    disaster: { effect: 'strike', fate: 'return', cards: 'items' },
  },
  passivePowers: { zombie: 'rot', vampire: 'hypnosis', werewolf: 'drain' },
};

/** The stashes, health and encounter table are the rulebook's. The rest are our stand-ins. */
export const BOX: Components = {
  locations: {
    graveyard: { shovel: 4, clover: 1, horseshoe: 1 },
    chapel: { water: 4, clover: 1, horseshoe: 1 },
    lodge: { blunderbuss: 4, clover: 1, horseshoe: 1 },
    museum: { water: 1, blunderbuss: 1, clover: 1, horseshoe: 2, rabbit: 1 },
    school: { shovel: 1, water: 1, clover: 1, horseshoe: 2, rabbit: 1 },
    store: { shovel: 1, blunderbuss: 1, clover: 1, horseshoe: 2, rabbit: 1 },
    fair: { penny: 3, clover: 2, horseshoe: 1, rabbit: 2 },
  },
  luck: { penny: 1, clover: 3, horseshoe: 4, rabbit: 5, ladder: -1, mirror: -2 },
  ages: { nora: 14, stan: 13, gus: 12, sally: 11, mabel: 10, theo: 9, pip: 8 },
  luckyBonus: 2,
  dayStash: { mirror: 3, cat: 2, disaster: 1 },
  ladders: 2,
  nightStash: { mirror: 1, cat: 2 },
  disasterRounds: 1,
  powers: {
    cat: { effect: 'returnItems', amount: [1, 2, 3] },
    bite: { effect: 'vanishItems', amount: [1, 1, 1] },
    horde: { effect: 'vanishWorstLuck', amount: [1, 1, 1] },
    stench: { effect: 'drain', amount: [2, 6, 9] },
    rise: { effect: 'heal', amount: [1, 2, 3] },
    mesmerise: { effect: 'vanishLuck', amount: [1, 2, 2] },
    swarm: { effect: 'returnBestLuck', amount: [1, 1, 1] },
    mist: { effect: 'ward', amount: [1, 3, 4] },
    feast: { effect: 'heal', amount: [1, 2, 4] },
    shred: { effect: 'vanishWeapons', amount: [1, 1, 2] },
    pounce: { effect: 'returnHand', amount: [1, 1, 1] },
    hide: { effect: 'ward', amount: [2, 3, 4] },
    moon: { effect: 'drain', amount: [4, 5, 7] },
  },
  passives: { zombie: [1, 2, 2], werewolf: [1, 3, 3] },
  health: [6, 7, 8],
  encountersFrom: [13, 26, 39],
  ...FIRST_CARDS,
};
