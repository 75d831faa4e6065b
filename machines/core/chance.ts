import { Random, seedState, type Seed } from './random.ts';

export type Face = string | number;

/** Results to give before any random ones, by the name of the die or the draw. */
export type Script = Readonly<Record<string, readonly Face[]>>;

/** All of a game's luck, as plain data. Each use returns the `Chance` to use next. */
export interface Chance {
  readonly generator: readonly number[];
  readonly script: Script;
}

export function makeChance(seed: Seed, script: Script = {}): Chance {
  return { generator: seedState(seed, 0), script };
}

/** Rolls the named die, or draws blind from the named bag. */
export function roll<F extends Face>(
  chance: Chance,
  name: string,
  faces: readonly F[],
): [F, Chance] {
  const [scripted, ...later] = chance.script[name] ?? [];
  if (scripted === undefined) {
    const random = new Random(chance.generator);
    return [random.pick(faces), { generator: random.state, script: chance.script }];
  }
  const face = faces.find((each) => each === scripted);
  if (face === undefined) throw new Error(`The script gives ${scripted}, which "${name}" lacks`);
  return [face, { generator: chance.generator, script: { ...chance.script, [name]: later } }];
}

/** To script what a deck gives, set the deck itself in the position. */
export function shuffle<T>(chance: Chance, list: readonly T[]): [T[], Chance] {
  const random = new Random(chance.generator);
  return [random.shuffle(list), { generator: random.state, script: chance.script }];
}
