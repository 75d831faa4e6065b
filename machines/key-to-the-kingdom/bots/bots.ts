import type { Advice, Bots, Question } from '#machines/core/bot.ts';
import { nth } from '#machines/core/lists.ts';
import type { KeyGame } from '../game.ts';
import * as decide from './decisions.ts';
import { chooseJourney } from './journey.ts';
import { Knowledge } from './knowledge.ts';

/** The share of its choices that the easy bot makes without thinking. */
const CARELESSNESS = 0.2;

function advise({ view, seat, legal }: Question<KeyGame>, ruthless: boolean): Advice<KeyGame> {
  const knows = new Knowledge(view, seat);
  const because = (reason: string): Advice<KeyGame> => ({ move: nth(legal, 0), reason });
  switch (view.phase) {
    case 'move':
      return chooseJourney(knows, legal, ruthless);
    case 'hazard':
    case 'fight':
      return view.trial ? decide.attempt(knows, view.trial, legal) : because('Throw.');
    case 'hazardCost':
    case 'fightCost':
    case 'ransom':
      return decide.forfeit(knows);
    case 'steal':
    case 'wizard':
      return decide.pickHolder(knows, legal);
    case 'deepMagic':
      return decide.deepMagic(knows);
    case 'loot':
    case 'prize':
      // This is on screen while the holder is still shut, so it must not give the card away.
      return because('Your rivals see which holder you carry, but not the card in it.');
    case 'escapeThrow':
      return because('A thief throws again, to get away.');
    case 'retreatThrow':
      return because('Back off now. You may try again next turn.');
    case 'companion':
      return because('Any companion will do: the win is yours alone.');
    case 'throw':
    case 'over':
      return because(decide.firstThrow(knows));
  }
}

export const bots: Bots<KeyGame> = {
  coach: (question) => advise(question, true),
  easy: (question, random) =>
    random.fraction() < CARELESSNESS
      ? { move: random.pick(question.legal), reason: 'It looked as good as any.' }
      : advise(question, false),
};
