import { nth } from '#machines/core/lists.ts';
import { cite } from '#machines/core/rule-id.ts';
import { listed } from '#machines/core/words.ts';
import { rules, type KeyGame } from '#machines/key-to-the-kingdom/rules.ts';
import type { Look } from '#src/play/look.ts';
import { narrate } from './narrate.ts';
import { meanwhile, prompt } from './prompt.ts';
import Table from './Table.svelte';
import { linger } from './timing.ts';

export const look: Look<KeyGame> = {
  game: rules,
  loadGame: async () => (await import('#machines/key-to-the-kingdom/game.ts')).game,
  loadShow: async () => (await import('./show/index.ts')).show,
  loadReview: async () => (await import('./review/index.ts')).review,
  Table,
  offers: {
    standard: {
      title: 'Standard game',
      blurb: 'Carry the Key and a second Treasure back to Start.',
      rule: cite('key-win'),
    },
    quick: {
      title: 'Quick game',
      blurb: 'Once you hold both, an 8 wins from anywhere.',
      rule: cite('key-quick'),
    },
    'first-eight': {
      title: 'First throw only',
      blurb: 'A later 8 cannot win.',
      rule: cite('key-first-eight'),
    },
    'hazard-waits': {
      title: 'Safe retreat',
      blurb: 'The hazard waits a turn.',
      rule: cite('key-hazard-waits'),
    },
  },
  fillings: [
    cite('key-our-board'),
    cite('key-our-king-spaces'),
    cite('key-our-handbook'),
    cite('key-handbook-fold'),
    cite('key-our-monsters'),
    cite('key-our-losses'),
  ],
  seatNames: ['Knight', 'Elf', 'Dwarf', 'Rogue', 'Barbarian', 'Viking'],
  firstSeats: ['human', 'easy'],
  seating: 'The highest throw starts.',
  prompt,
  meanwhile,
  narrate,
  epilogue(view, { winners }, names) {
    const winner = nth(winners, 0);
    const those = (fate: string): string =>
      listed(
        names.filter((_, seat) => seat !== winner && nth(view.adventurers, seat).fate === fate),
      );
    const [safe, locked] = [those('safe'), those('locked')];
    return [
      `${nth(names, winner)} is Supreme Custodian of the Key.`,
      safe && `${safe} got out in time.`,
      locked && `${locked} will wander the Kingdom for ever.`,
    ]
      .filter(Boolean)
      .join(' ');
  },
  linger,
};
