import * as v from 'valibot';
import { KIDS } from './cards.ts';
import { nameOf } from './names.ts';
import { amountOf, branch, CARD_KINDS, choice, fieldsFor, titled } from './schema-parts.ts';

const when = choice('When', { always: 'Day and Night', day: 'By Day', night: 'At Night' });
const whom = choice('For whom', { self: 'This Kid', everyone: 'Every Kid' });
const cards = choice('Which cards', CARD_KINDS);
const bonus = {
  per: choice('When', {
    attack: 'In every Confront',
    hand: 'If holding such a card',
    card: 'For each such card held',
  }),
  cards,
};

export const AbilitySchema = v.variant('does', [
  branch('does', 'peek', 'Turn up the next card, once a round', { when }),
  branch('does', 'nudge', 'Have a Kid draw again, once a round', { when }),
  branch('does', 'keep', 'Keep cards through an encounter', {
    when,
    whom,
    cards,
    amount: amountOf('How many', 1, 9),
  }),
  branch('does', 'guard', 'Guard cards from the Monster', {
    when,
    whom,
    cards,
    against: choice('Against', { return: 'Return', vanish: 'Vanish', both: 'Return and Vanish' }),
  }),
  branch('does', 'ignoreBadLuck', 'Ignore ladders and mirrors', { whom }),
  branch('does', 'addLuck', 'Add luck in Confront', {
    ...bonus,
    amount: titled('Luck, if not the usual bonus', v.optional(amountOf('Luck', 1, 14))),
  }),
  branch('does', 'addDamage', 'Add damage in Confront', {
    ...bonus,
    amount: amountOf('Damage', 1, 8),
  }),
]);

const OneKid = v.pipe(
  v.array(titled('Ability', AbilitySchema)),
  v.maxLength(3),
  v.check(
    (abilities) => abilities.filter(({ does }) => does === 'peek' || does === 'nudge').length < 2,
    'a Kid can have only one ability that is used once a round',
  ),
);

export const AbilitiesSchema = v.pipe(
  v.object(fieldsFor(KIDS, nameOf, OneKid)),
  v.check(
    (kids) => KIDS.filter((kid) => kids[kid].some(({ does }) => does === 'nudge')).length < 2,
    'only one Kid can have another Kid draw again',
  ),
);
