// Prints the figures in docs/games/misfortune-lane.md.
// Run: npx tsx test/misfortune-lane/balance.ts [games] [players...]
import type { Bot } from '#machines/core/bot.ts';
import { best } from '#machines/core/lists.ts';
import { history } from '#machines/core/match.ts';
import { playOut } from '#machines/core/simulation.ts';
import { botWith, PLAIN } from '#machines/misfortune-lane/bots/bots.ts';
import { suspicion } from '#machines/misfortune-lane/suspicion.ts';
import { MONSTERS } from '#machines/misfortune-lane/cards.ts';
import type { Lane } from '#machines/misfortune-lane/game.ts';
import { bots, game } from '#machines/misfortune-lane/index.ts';

const [GAMES = 1000, ...players] = process.argv.slice(2).map(Number);
const random: Bot<Lane> = ({ legal }, luck) => ({ move: luck.pick(legal), reason: '' });
const plain = botWith(PLAIN);

function report(title: string, seats: number, monster: Bot<Lane>, kids: Bot<Lane>) {
  const shares = new Map<string, number[]>();
  const note = (key: string, yes: boolean) => shares.set(key, [...(shares.get(key) ?? []), +yes]);
  const coach: Bot<Lane> = (question, luck) =>
    (question.seat === 0 ? monster : kids)(question, luck);
  let moves = 0;

  for (let seed = 1; seed <= GAMES; seed++) {
    const lineup = { variant: 'standard', seats: Array(seats).fill('coach') };
    const { last } = playOut({ game, bots: { ...bots, coach } }, lineup, seed);
    if (!game.result(last.position)) throw new Error(`The game with seed ${seed} did not end`);
    moves += last.moves;
    const { state } = last.position;
    for (const key of ['all', state.monster!, ...state.kids.map(({ name }) => `with ${name}`)]) {
      note(key, state.health === 0);
    }
    const third = history(last).find(({ position }) => position.state.round === 4)?.position.state;
    if (!third || third.night) continue;
    const belief = suspicion(third.clues);
    const first = best(MONSTERS, (each) => belief[each]);
    note('first suspect right in round 4', first === state.monster);
  }

  const figures = [...shares.keys()].sort().map((key) => {
    const all = shares.get(key)!;
    return `${key} ${Math.round((100 * all.filter(Boolean).length) / all.length)}%`;
  });
  console.log(`${title}, ${seats} players. The Kids win: ${figures.join(', ')}`);
  console.log(`  ${Math.round(moves / GAMES)} moves a game`);
}

for (const seats of players.length > 0 ? players : [2, 4, 5]) {
  report('Coach against coach', seats, bots.coach, bots.coach);
  report('Kids who ignore the clues', seats, bots.coach, plain);
  report('A Monster that never bluffs', seats, plain, bots.coach);
  report('A random Monster', seats, random, bots.coach);
  report('Random Kids', seats, bots.coach, random);
}
