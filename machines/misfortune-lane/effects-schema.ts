import * as v from 'valibot';
import { branch, byKids, CARD_KINDS, choice, titled } from './schema-parts.ts';

const strength = (title: string): { amount: v.GenericSchema<number[]> } => ({
  amount: titled(title, byKids(0, 28)),
});
const taking = {
  fate: choice('What happens', { return: 'Return', vanish: 'Vanish' }),
  cards: choice('Which cards', CARD_KINDS),
};
const BY_AGE = { oldest: 'The oldest Kid', youngest: 'The youngest Kid' };
const CARDS = strength('How many cards');

const seize = branch('effect', 'seize', 'Take cards, with no choice', {
  ...taking,
  whom: choice('From whom', { each: 'Each Kid', ...BY_AGE }),
  which: choice('Starting with', { best: 'The best', lowest: 'The lowest' }),
  ...CARDS,
});
const drain = branch('effect', 'drain', 'Take luck off the attack', strength('How much luck'));
const ward = branch('effect', 'ward', 'Ignore weapons', strength('How many weapons'));
const cap = branch('effect', 'cap', 'Limit the damage', strength('Most damage'));
const heal = branch('effect', 'heal', 'Regain health', strength('How much health'));

/** Effects that need no choice, so that a card can have several. */
const Extra = titled('Effect', v.variant('effect', [seize, drain, ward, cap, heal]));
const also = titled(
  'Other effects, which come first',
  v.optional(v.pipe(v.array(Extra), v.maxLength(3))),
);

const pick = branch('effect', 'pick', 'Take cards that the Monster picks', {
  ...taking,
  ...CARDS,
  also,
});
const seizeAndMore = titled('Take cards, with no choice', v.object({ ...seize.entries, also }));

/** Each stands for one way to fill in `pick`, `chase` or `seize`: see `READY_MADE` in effects.ts. */
const readyPicks = [
  branch('effect', 'returnItems', 'Return chosen items', { ...CARDS, also }),
  branch('effect', 'vanishItems', 'Vanish chosen items', { ...CARDS, also }),
  branch('effect', 'vanishLuck', 'Vanish chosen luck cards', { ...CARDS, also }),
  branch('effect', 'vanishWeapons', 'Vanish chosen weapons', { ...CARDS, also }),
] as const;
const KIDS = strength('How many Kids');

export const NightCardSchema = v.variant('effect', [
  pick,
  branch('effect', 'chase', 'Take all from Kids that the Monster picks', {
    ...taking,
    ...KIDS,
    also,
  }),
  seizeAndMore,
  titled('Take luck off the attack', v.object({ ...drain.entries, also })),
  titled('Ignore weapons', v.object({ ...ward.entries, also })),
  titled('Limit the damage', v.object({ ...cap.entries, also })),
  titled('Regain health', v.object({ ...heal.entries, also })),
  ...readyPicks,
  branch('effect', 'returnHand', 'Return chosen Kids’ items', { ...KIDS, also }),
  branch('effect', 'returnBestLuck', 'Return each Kid’s best luck', { ...CARDS, also }),
  branch('effect', 'vanishWorstLuck', 'Vanish each Kid’s lowest luck', { ...CARDS, also }),
]);

export const CatSchema = v.variant(
  'effect',
  [pick, seizeAndMore, ...readyPicks],
  'the black cat is also played by Day, so it must Return or Vanish single cards',
);

export const DisasterSchema = v.variant('effect', [
  branch('effect', 'strike', 'Strike a location, and shut it', { ...taking, also }),
  pick,
  seizeAndMore,
]);

export const MirrorSchema = v.object({ whom: choice('At Night it goes to', BY_AGE), also });

export const PassiveSchema = choice('Power', {
  hypnosis: 'Hypnosis',
  rot: 'Vanish discarded luck cards',
  drain: 'Take luck off the attack',
  ward: 'Ignore weapons',
  cap: 'Limit the damage',
  heal: 'Regain health',
});
