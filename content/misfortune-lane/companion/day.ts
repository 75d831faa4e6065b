import { cite } from '#machines/core/rule-id.ts';
import type { Report } from '#machines/misfortune-lane/companion/reports.ts';
import { hasLoneKidPlayer, isLastRound } from '#machines/misfortune-lane/companion/state.ts';
import type { Choice, Line, Prompt } from '#src/companion/guide.ts';
import { pickOne } from '#src/companion/phrases.ts';
import { asides } from './asides.ts';
import { ALL_KIDS, endTurn, goOn, kidName, monsterName, type Now } from './turns.ts';

export const ENCOUNTER: Choice<Report> = {
  label: 'I drew an encounter',
  picture: 'encounter',
  report: { type: 'encounter' },
};

export const GOAL: Line = {
  text: 'Kids: stock the treehouse by Day, to beat the Monster by Night.',
  rule: cite('lane-goal'),
};

const TWO_KIDS: Line = {
  text: 'Your two Kids take separate turns, and keep their cards apart.',
  rule: cite('lane-two-kids-separate'),
};

export const daySearch = (now: Now): Prompt<Report> => ({
  who: kidName(now),
  say: 'Pick a location. Turn over cards until you choose to stop.',
  teach: [
    {
      text: 'Any but the treehouse. Keep your finds: you want luck and weapons.',
      rule: cite('lane-search'),
    },
    {
      text: 'Each deck hides one encounter. Draw it, and you lose your finds!',
      rule: cite('lane-encounter-count'),
    },
    // A lone Kid player is not asked for ages, which is where the others hear the goal.
    ...(hasLoneKidPlayer(now.state) ? [TWO_KIDS, GOAL] : []),
    {
      text: 'A panel’s icons show which Monsters its weapons hurt.',
      rule: cite('lane-panel-icons'),
      pictures: ['vampire-symbol'],
    },
    { text: 'You may search where another Kid has been.', rule: cite('lane-same-location') },
    { text: 'Stay with one deck for your whole turn.', rule: cite('lane-one-location') },
    { text: 'Your Kid has an ability. Read it on your card.', rule: cite('lane-abilities') },
    { text: 'You must draw at least one card.', rule: cite('lane-first-draw') },
    {
      text: 'Watch what the Monster guards. It may give itself away.',
      rule: cite('lane-day-kids-aim'),
    },
  ],
  choices: [ENCOUNTER],
  happenings: asides('junk', 'sally', 'return', 'vanish'),
  next: endTurn(now),
});

export const dayEncounter = (now: Now): Prompt<Report> => ({
  who: kidName(now),
  say: 'Caught! Shuffle your finds back into that deck.',
  pictures: ['encounter'],
  steps: [
    { text: 'Keep any ladder or broken mirror.', rule: cite('lane-encounter-junk') },
    { text: 'Shuffle the encounter in too.', rule: cite('lane-encounter-reshuffled') },
  ],
  teach: [{ text: 'The other Kids lose nothing.', rule: cite('lane-encounter-others') }],
  next: endTurn(now),
});

export const dayInfluence = (now: Now): Prompt<Report> => ({
  who: monsterName(now),
  say: 'Play one card from your stash. Do what it says.',
  pictures: ['monster'],
  teach: [
    { text: 'You must play exactly one, every round.', rule: cite('lane-day-influence') },
    {
      text: 'Guard the weapons that hurt you, but bluff: the Kids are watching.',
      rule: cite('lane-day-monster-aim'),
    },
    { text: 'Play it face up. Keep your character hidden.', rule: cite('lane-influence-open') },
    {
      text: 'Leave the treehouse alone, unless the card names it.',
      rule: cite('lane-treehouse-monster'),
    },
  ],
  happenings: asides('sally', 'return', 'vanish', 'noTarget'),
  next: goOn('Next: the Kids'),
});

export function deposit({ state }: Now): Prompt<Report> {
  const shared = { who: ALL_KIDS, pictures: ['treehouse'] };
  if (isLastRound(state))
    return { ...shared, say: 'Put all your cards in the treehouse.', next: goOn('Night falls') };
  return {
    ...shared,
    say: 'Put all your cards in the treehouse. Then vote.',
    teach: [
      { text: 'Even the useless ones. They stay there until Night.', rule: cite('lane-deposit') },
      { text: 'The Day ends early only if every Kid agrees.', rule: cite('lane-vote') },
      {
        text: 'Sure of the Monster? Stop before wrong weapons clog your deck.',
        rule: cite('lane-why-stop-early'),
      },
      { text: 'Stopping early gives no extra Night rounds.', rule: cite('lane-night-no-extra') },
    ],
    asks: 'Search again, or wait for Night?',
    ...pickOne<Report>([
      { ...goOn(`Play round ${state.round + 1}`), picture: 'day' },
      { label: 'We all vote for Night', picture: 'night', report: { type: 'waitForNight' } },
    ]),
  };
}
