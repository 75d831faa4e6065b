// The base game. We know it only from reviews, so every fact is on a line, which shows its badge.
import { cite } from '#machines/core/rule-id.ts';
import type { Report } from '#machines/rush-out/companion/reports.ts';
import type { Line, Prompt } from '#src/companion/guide.ts';
import { goOn, skip } from './buttons.ts';

export const ONE_LOCATION: Line = {
  text: 'All your placed dice must be on one card or tile.',
  rule: cite('rush-one-location'),
};
export const TWO_COLOURS: Line = {
  text: 'Two heroes can share a card or tile, but never three.',
  rule: cite('rush-two-colours'),
};
export const SPELL_EFFECTS: Line = {
  text: 'A finished Spell may knock dice off, add a card to the heroes’ deck or move the dragon. Your rulebook says how.',
  rule: cite('rush-cast'),
};
export const DRAGON_BLOCKS: Line = {
  text: 'No dice can go on the card under the dragon.',
  rule: cite('rush-dragon-blocks'),
};
export const DRAGON_BACK: Line = {
  text: 'Heroes can push the dragon back. Your rulebook says how.',
  rule: cite('rush-dragon-back'),
};
export const DECK_WINS: Line = {
  text: 'Empty your side’s deck first, to win the round.',
  rule: cite('rush-deck-wins'),
};
export const DRAGON_WINS: Line = {
  text: 'The sorcerer also wins it if the dragon reaches the heroes’ deck.',
  rule: cite('rush-dragon-wins'),
};

const PAGES = 5;

const page =
  (number: number, say: string, picture: string, steps: Line[]) => (): Prompt<Report> => ({
    who: `The rules: ${number} of ${PAGES}`,
    say,
    pictures: [picture],
    steps,
    choices: number === 1 ? [skip('We know the base game')] : [],
    next: goOn('Got it'),
  });

export const briefing = {
  goal: page(1, 'How to win', 'trophy', [
    DECK_WINS,
    DRAGON_WINS,
    { text: 'Two rounds win the game.', rule: cite('rush-rounds') },
  ]),
  rolling: page(2, 'How to finish a card', 'hero-die', [
    { text: 'No turns! Roll as fast and as often as you like.', rule: cite('rush-no-turns') },
    {
      text: 'Put dice on matching symbols on your side’s face-up cards.',
      rule: cite('rush-place'),
    },
    {
      text: 'All covered? Do what the card says, take the dice back, and replace it from your deck.',
      rule: cite('rush-complete'),
    },
  ]),
  limits: page(3, 'Where dice may go', 'second-die', [
    ONE_LOCATION,
    TWO_COLOURS,
    { text: 'You may take a die back, but you must reroll it.', rule: cite('rush-take-back') },
  ]),
  stars: page(4, 'What a Star does', 'star', [
    { text: 'A hero’s Star is the symbol on their character.', rule: cite('rush-hero-star') },
    {
      text: 'The sorcerer’s Star is any symbol in the side banner of a face-up card.',
      rule: cite('rush-sorcerer-star'),
    },
  ]),
  spells: page(5, 'Spells and the dragon', 'dragon', [SPELL_EFFECTS, DRAGON_BLOCKS, DRAGON_BACK]),
};
