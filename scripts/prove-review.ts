import { parseArgs } from 'node:util';
import { nth, range, sum } from '#machines/core/lists.ts';
import { CARELESSNESS, findingsOf, gainByPlayouts } from '#machines/core/review/proof.ts';
import { playTrial, type Trial } from '#machines/core/review/proof.ts';
import { MAX_SEED } from '#machines/core/random.ts';
import { listed, percent } from '#machines/core/words.ts';
import { fail, orFail, wholeNumber } from './command-line.ts';
import { loadReviewer, playableSlugs } from './machines.ts';

const USAGE = `Checks by playouts that the moves a review prefers are better.

npm run -s prove:review -- <game> [--moments N] [--seed S] [--each]

  <game>     ${listed(playableSlugs(), 'or')}
  --moments  How many flagged moments to play out (40)
  --seed     The first game's seed; each later game adds 1 (1)
  --each     Print every moment`;

/** The share of the flagged moments in which the advised move must do better. */
const TARGET = 0.8;
const FOLLOWED_GAMES = 20;

const { values, positionals } = orFail(() =>
  parseArgs({
    allowPositionals: true,
    options: {
      moments: { type: 'string', default: '40' },
      seed: { type: 'string', default: '1' },
      each: { type: 'boolean' },
    },
  }),
);
const [slug = '', ...others] = positionals;
if (!playableSlugs().includes(slug) || others.length > 0) fail(`Name one game.\n\n${USAGE}`);
const wanted = wholeNumber('--moments', values.moments, 1, 10_000);
const firstSeed = wholeNumber('--seed', values.seed, 0, MAX_SEED);

const { trials, ...reviewer } = await loadReviewer(slug);
const trialFor = (seed: number): Trial => nth(trials, seed % trials.length);

function gainsIn(seed: number): number[] {
  const trial = trialFor(seed);
  const match = playTrial(reviewer, trial, seed, CARELESSNESS);
  return findingsOf(reviewer, match, trial.seat).mistakes.map((mistake) => {
    const gain = gainByPlayouts(reviewer, trial, match, mistake);
    const { moves, weight, played, advice } = mistake;
    const moment = `seed ${seed}, move ${moves}, weight ${weight.toFixed(1)}, gain ${gain.toFixed(3)}`;
    if (values.each) console.log(moment, JSON.stringify([played, advice.move]));
    return gain;
  });
}

const gains: number[] = [];
let games = 0;
for (; gains.length < wanted && games < 20 * wanted; games++) {
  gains.push(...gainsIn(firstSeed + games));
}
const better = gains.filter((gain) => gain > 0).length;
console.log(
  `Careless play: ${gains.length} moments in ${games} games. The advised move did better in ${better}`,
  `(${percent(better / gains.length)}), and scored ${(sum(gains) / gains.length).toFixed(3)} more on average.`,
);

const followed = range(firstSeed, firstSeed + FOLLOWED_GAMES).map((seed) =>
  findingsOf(reviewer, playTrial(reviewer, trialFor(seed), seed, 0), trialFor(seed).seat),
);
console.log(
  `Following the coach: ${sum(followed.map(({ judged, sound }) => judged - sound))} of`,
  `${sum(followed.map(({ judged }) => judged))} decisions blamed, in ${FOLLOWED_GAMES} games.`,
);
if (!(better / gains.length >= TARGET)) process.exitCode = 1;
