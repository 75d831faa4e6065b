import { SHARES } from './brief-coder.ts';
import { nth, sum } from './lists.ts';

const LEARNING_RATE = 0.08;

/**
 * Learns, in the course of one game, which options its players tend to take. A link's writer and
 * its reader each run one and must agree exactly, so every number here is part of the format, and
 * only arithmetic that all JavaScript engines round alike is used: no `Math.exp` or `Math.pow`.
 */
export class Predictor {
  readonly #weights = new Map<string, number>();

  /**
   * Has `choose` pick an option, given how likely each seems, and learns from the answer. An option
   * is a list of clues, and its likelihood is the product of their weights.
   */
  choose(options: readonly string[][], choose: (shares: number[]) => number): number {
    const scores = options.map((clues) =>
      clues.reduce((score, clue) => score * this.#weight(clue), 1),
    );
    const total = sum(scores);
    const chances = scores.map((score) => score / total);
    const spare = SHARES - options.length;
    const chosen = choose(chances.map((chance) => 1 + Math.floor(chance * spare)));
    options.forEach((clues, option) => {
      const surprise = Number(option === chosen) - nth(chances, option);
      for (const clue of clues) {
        const weight = this.#weight(clue) * (1 + LEARNING_RATE * surprise);
        this.#weights.set(clue, Math.min(Math.max(weight, 1e-6), 1e6));
      }
    });
    return chosen;
  }

  #weight(clue: string): number {
    return this.#weights.get(clue) ?? 1;
  }
}
