import { range } from '#machines/core/lists.ts';
import { Random, seedState } from '#machines/core/random.ts';
import { currentVariant } from '#machines/core/variant.ts';
import { isForm } from '#src/companion/guide.ts';
import { kitOf } from '#src/companion/kit.ts';
import { Lead } from '#src/companion/lead.ts';
import { loadPlayable } from '../../scripts/machines.ts';

const LENGTH = { least: 25, most: 130 };

/** One tap, and the screen that follows it. */
export interface Tap {
  /** The main button, if neither is given. */
  choice?: string;
  happening?: string;
  phase: string;
  say: string;
}

function walk(lead, random): Tap[] | undefined {
  const taps: Tap[] = [];
  while (!lead.screen.moment.winners) {
    const { choices, happenings, setup, next, refusal } = lead.screen;
    if (taps.length === LENGTH.most || (isForm(next) && refusal)) return undefined;
    const others = [
      ...choices.map((each) => ({ each, tap: { choice: each.label } })),
      ...happenings.map((each) => ({ each, tap: { happening: each.label } })),
    ];
    const other = !setup && others.length > 0 && random.below(3) === 0 && random.pick(others);
    if (other) lead.report(other.each.report);
    else lead.goOn();
    const { moment, say, setup: step } = lead.screen;
    taps.push({ ...other?.tap, phase: moment.phase, say: step?.step.text ?? say });
  }
  return taps.length >= LENGTH.least ? taps : undefined;
}

/** The taps of a whole game for three, from the lid to the winner, found by tapping at random. */
export async function wholeGame(content): Promise<{ variant: string; taps: Tap[] }> {
  const { guide } = await import(`../../content/${content.slug}/companion/guide.ts`);
  const { game } = await loadPlayable(content.slug);
  const variant = game.variants.find((id) => id in guide.offers);
  const names = range(3).map((seat) => guide.seatName?.(seat) ?? `Player ${seat + 1}`);
  const blank = { terse: false, reports: [], page: 0, draft: {}, over: false, savedAt: 0 };
  for (let seed = 1; seed < 500; seed++) {
    const known = new Map();
    const memory = { recall: (name) => known.get(name), keep: known.set.bind(known) };
    const diary = { ...blank, names, variant: currentVariant(game, variant) };
    const lead = new Lead(guide, kitOf(content, game), memory, diary);
    const taps = walk(lead, new Random(seedState(seed, 0)));
    if (taps) return { variant, taps };
  }
  throw new Error(`No run of taps ends ${content.slug}`);
}
