import * as v from 'valibot';
import { expect, test } from 'vitest';
import { count, sum, unique } from '#machines/core/lists.ts';
import { arrange } from '#machines/misfortune-lane/arrange.ts';
import { MonsterNightPlanner } from '#machines/misfortune-lane/bots/monster-by-night.ts';
import { BOX } from '#machines/misfortune-lane/box.ts';
import {
  CHARMS,
  KIDS,
  LOCATIONS,
  MONSTERS,
  UNIQUE_CARDS,
} from '#machines/misfortune-lane/cards.ts';
import { ComponentsSchema } from '#machines/misfortune-lane/components-schema.ts';
import { tally } from '#machines/misfortune-lane/confront.ts';
import { game } from '#machines/misfortune-lane/game.ts';
import { nightStash } from '#machines/misfortune-lane/nightfall.ts';
import { CARD_NAMES, nameOf, PLACE_NAMES } from '#machines/misfortune-lane/names.ts';
import { loadCatalogue } from '#src/catalogue/load.ts';
import { fact } from '../coverage/rules-met.ts';
import { after, aim, deck, play, TWO, unmask, type Position } from './table.ts';

const { rules } = loadCatalogue();
const text = (id: string) => rules.get(id)!.text;

/** The strengths that a sentence gives for 2, 3 and 4 Kids: "1 item (2 against 3 or 4 Kids)". */
function strengths(sentence: string): number[] {
  const usual = /\d+/.exec(sentence)![0];
  const against = (kids: number) =>
    new RegExp(`(\\d+) against (?:\\d or )?${kids}`).exec(sentence)?.[1] ?? usual;
  return [usual, against(3), against(4)].map(Number);
}

test('lane-components: the stand-ins come to 55 location cards, 7 Kids and 3 Monsters', () => {
  const items = sum(Object.values(BOX.locations).flatMap((deck) => Object.values(deck)));
  expect(items + LOCATIONS.length + BOX.encountersFrom.length + 1).toBe(55);
  expect([KIDS.length, MONSTERS.length]).toEqual([7, 3]);
});

test.each(LOCATIONS)('lane-town lists the deck of the %s', (location) => {
  const dealt = deck(arrange({ at: 'daySearch', kids: TWO }), location);
  const line = new RegExp(`${PLACE_NAMES[location]}: (.*)\n`).exec(text('lane-town'))![1];
  const cards = unique(dealt).map((card) => `${count(dealt, card)} ${CARD_NAMES[card]}`);
  fact('lane-town', cards.sort(), [...line.split(', '), '1 Encounter'].sort());
});

test('lane-kid-ages: the Kids search in the order that the entry lists', () => {
  const printedOrder = text('lane-kid-ages').match(/\w+ \(\d+\)/g);
  const turnOrder = [KIDS.slice(0, 4), KIDS.slice(3)].flatMap((names) =>
    arrange({ at: 'daySearch', kids: names.toReversed().map((name) => ({ name })) }).state.kids.map(
      ({ name }) => `${nameOf(name)} (${BOX.ages[name]})`,
    ),
  );
  fact('lane-kid-ages', unique(turnOrder), printedOrder);
});

test.each(MONSTERS)('the entry for the %s’s cards gives each card’s strength', (monster) => {
  for (const card of UNIQUE_CARDS[monster]) {
    const line = new RegExp(`${CARD_NAMES[card]}: .*`).exec(text(`lane-${monster}-cards`))![0];
    expect(strengths(line)).toEqual(BOX.powers[card].amount);
  }
});

test.each([2, 3, 4])('no last card keeps a Monster from a big enough attack by %i Kids', (size) => {
  for (const monster of MONSTERS) {
    for (const card of nightStash(BOX, monster)) {
      const inventory = Array(14).fill('rabbit');
      const kids = KIDS.slice(0, size).map((name) => ({ name, inventory }));
      const table = arrange({ at: 'nightPlay', round: 7, monster, kids, stash: [card] });
      const { state } = new MonsterNightPlanner(game.view(table, 0)).strongest();
      expect(tally(state).damage, card).toBeGreaterThanOrEqual(state.health);
    }
  }
});

test('the other entries state what the game uses', () => {
  for (const charm of CHARMS) {
    expect(text('lane-items')).toMatch(
      new RegExp(`${CARD_NAMES[charm]}( is worth)? ${BOX.luck[charm]}\\b`),
    );
  }
  for (const kid of KIDS)
    expect(text('lane-kid-ages')).toContain(`${nameOf(kid)} (${BOX.ages[kid]})`);
  expect(text('lane-mabel')).toContain(`adds ${BOX.luckyBonus} luck`);
  expect(text('lane-ladder-effect')).toContain(`takes ${-BOX.luck.ladder} luck`);
  expect(text('lane-mirror-effect')).toContain(`takes ${-BOX.luck.mirror} luck`);
  expect(strengths(text('lane-cat-effect'))).toEqual(BOX.powers.cat.amount);
  expect(text('lane-disaster-effect')).toContain(`shut for ${BOX.disasterRounds} round`);
  expect(strengths(text('lane-zombie-passive'))).toEqual(BOX.passives.zombie);
  expect(strengths(text('lane-werewolf-passive'))).toEqual(BOX.passives.werewolf);
});

test.each([
  [{ dayStash: { mirror: 1, cat: 2, disaster: 1 } }, 'needs 6 Day cards'],
  [{ nightStash: { mirror: 0, cat: 2 } }, 'needs 3 Night cards'],
  [{ ages: { ...BOX.ages, pip: BOX.ages.gus } }, 'share an age'],
  [{ ladders: 8 }, '<=7'],
  [{ health: [6, 7] }, '2, 3 and 4 Kids'],
  [{ powers: { ...BOX.powers, cat: { effect: 'returnHand', amount: [1, 1, 1] } } }, 'black cat'],
])('components that would stall a game are refused: %j', (change, reason) => {
  expect(() => v.parse(ComponentsSchema, { ...BOX, ...change })).toThrow(reason);
});

test('the log never credits the rulebook with an effect that we designed', () => {
  const standing = ({ state }: Position, type: string) =>
    rules.get(state.log.find(({ event }) => event.type === type)!.rule)!.provenance.standing;
  for (const card of ['mirror', 'disaster'] as const) {
    const table = arrange({ at: 'dayPlay', kids: TWO });
    expect(standing(after(table, play(card), aim('fair')), 'placed')).toBe('stand-in');
  }
  const handed = after(arrange({ at: 'nightPlay', kids: TWO }), play('mirror'));
  expect(standing(handed, 'cursed')).toBe('stand-in');
  const passives = MONSTERS.map((monster) =>
    standing(after(arrange({ at: 'unmask', monster, kids: TWO }), unmask), 'empowered'),
  );
  expect(passives).toEqual(['stand-in', 'stand-in', 'stand-in']);
});
