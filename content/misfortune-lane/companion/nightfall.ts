import { cite } from '#machines/core/rule-id.ts';
import { plural } from '#machines/core/words.ts';
import { MONSTERS } from '#machines/misfortune-lane/cards.ts';
import { MOST_CARDS, type Report } from '#machines/misfortune-lane/companion/reports.ts';
import { encounters } from '#machines/misfortune-lane/companion/state.ts';
import { nameOf } from '#machines/misfortune-lane/names.ts';
import type { Prompt } from '#src/companion/guide.ts';
import { pickOne } from '#src/companion/phrases.ts';
import { ALL_KIDS, goOn, monsterName, type Now } from './turns.ts';

export const unmask = (now: Now): Prompt<Report> => ({
  who: monsterName(now),
  say: 'Night has come. Show the Kids your card!',
  pictures: ['night'],
  asks: 'Who is it?',
  ...pickOne<Report>(
    MONSTERS.map((monster) => ({
      label: nameOf(monster),
      picture: monster,
      report: { type: 'unmask', monster },
    })),
  ),
});

export const clearTown = (): Prompt<Report> => ({
  say: 'Set up the Night.',
  checklist: {
    mode: 'night',
    // These have screens of their own.
    without: [
      cite('lane-night-reveal'),
      cite('lane-count-ambush'),
      cite('lane-night-encounter-count'),
      cite('lane-night-setup'),
      cite('lane-health'),
      cite('lane-passive'),
    ],
  },
  next: goOn('Done'),
});

function toAdd(cards: number): string {
  const added = encounters(cards);
  return added === 0 ? 'no encounters' : plural(added, 'treehouse encounter');
}

export const countTreehouse = (): Prompt<Report> => ({
  who: ALL_KIDS,
  say: 'Count the cards in the treehouse.',
  pictures: ['treehouse'],
  steps: [{ text: 'Count the Ambush too.', rule: cite('lane-count-ambush') }],
  next: {
    label: 'That is how many',
    fields: [{ id: 'cards', label: 'Cards', min: 1, max: MOST_CARDS }],
    report: (answer) => ({ type: 'count', cards: answer('cards') }),
    outcome: (answer) => `With ${plural(answer('cards'), 'card')}, add ${toAdd(answer('cards'))}.`,
  },
});

export const dusk = ({ state }: Now): Prompt<Report> => ({
  who: 'Everyone',
  say: `Get ready for the ${nameOf(state.monster)}.`,
  pictures: [state.monster],
  steps: [
    {
      text: `Add ${toAdd(state.treehouse)} to the deck.`,
      rule: cite('lane-night-encounter-count'),
    },
    { text: 'Shuffle it, and leave it face down.', rule: cite('lane-night-setup') },
    { text: `Set the Monster’s health to ${state.health}.`, rule: cite('lane-health') },
  ],
  teach: [{ text: 'Kids: you have 7 rounds to bring it to 0.', rule: cite('lane-kids-win') }],
  next: goOn('Begin the Night'),
});
