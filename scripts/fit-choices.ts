import { nth, range, sum } from '#machines/core/lists.ts';

/** Options, each with the same measures. Any that is right will do. */
export type Choice = { values: number[]; isRight: boolean }[];

const STEPS = 400;
const RATE = 0.25;
/** Holds back a weight that few questions call for. */
const DECAY = 2e-4;

/** The weights whose sums make the right options likeliest: softmax regression, by Adam. */
export function fitChoices(all: Choice[]): number[] {
  const choices = all.filter((options) => options.some(({ isRight }) => isRight));
  const zeros = (): number[] => nth(nth(choices, 0), 0).values.map(() => 0);
  let [weights, speed, size] = [zeros(), zeros(), zeros()];
  for (const step of range(STEPS)) {
    const slope = weights.map((weight) => DECAY * weight);
    for (const options of choices) {
      const odds = options.map(({ values }) =>
        Math.exp(values.reduce((total, each, at) => total + each * (weights[at] ?? 0), 0)),
      );
      const [total, right] = [sum(odds), sum(odds.filter((_, at) => options[at]?.isRight))];
      options.forEach(({ values, isRight }, option) => {
        const pull = (nth(odds, option) * (1 / total - (isRight ? 1 / right : 0))) / choices.length;
        if (Math.abs(pull) < 1e-7) return;
        values.forEach((each, at) => (slope[at] = (slope[at] ?? 0) + pull * each));
      });
    }
    speed = slope.map((each, at) => 0.9 * nth(speed, at) + 0.1 * each);
    size = slope.map((each, at) => 0.9 * nth(size, at) + 0.1 * each ** 2);
    const rate = RATE * (1 - step / STEPS);
    weights = weights.map(
      (each, at) => each - (rate * nth(speed, at)) / (Math.sqrt(nth(size, at)) + 1e-9),
    );
  }
  return weights;
}
