import type { Refusal, Seat } from '#machines/core/game.ts';
import { nth } from '#machines/core/lists.ts';
import { refuse } from '#machines/core/refusal.ts';
import { cite } from '#machines/core/rule-id.ts';
import type { Position } from '#machines/core/statechart.ts';
import { phaseOf, toAct } from './phase.ts';
import { indexesOf, isLooseDie, isPlaced } from './pieces.ts';
import { whyNotPlace } from './placing-refusals.ts';
import type { Move, Player, State } from './state.ts';

function whyNotNow(position: Position<State>, seat: Seat, move: Move): Refusal | undefined {
  const phase = phaseOf(position);
  const acts = toAct(position).includes(seat);
  if (phase === 'over') return refuse(cite('rush-rounds'), 'The game is over.');
  if (!position.state.players[seat]) return refuse(cite('rush-players'), 'Nobody has that seat.');
  if (phase === 'break') {
    return acts && move.type === 'ready'
      ? undefined
      : refuse(cite('rush-next-round'), 'This round is over. The next starts when all are ready.');
  }
  if (acts) return undefined;
  return phase === 'start'
    ? refuse(cite('rush-start'), 'The race starts when the sorcerer rolls.')
    : refuse(cite('rush-relaxed'), 'In the relaxed game, wait for your turn.');
}

function whyNotRoll(player: Player, keep: readonly number[]): Refusal | undefined {
  const loose = indexesOf(player, isLooseDie);
  if (loose.length === 0) {
    return refuse(cite('rush-take-back'), 'All your dice are placed. Take one back to roll it.');
  }
  const inOrder = keep.every((die, at) => loose.includes(die) && die > (keep[at - 1] ?? -1));
  if (!inOrder) return refuse(cite('rush-keep-dice'), 'Keep only unplaced dice, each named once.');
  const kept = keep.map((die) => nth(player.pieces, die));
  if (kept.some((die) => die.kind === 'die' && !die.face)) {
    return refuse(cite('rush-freed-dice'), 'A die that has come back must be rolled.');
  }
  return keep.length < loose.length
    ? undefined
    : refuse(cite('rush-keep-dice'), 'You are keeping every die. Let go of one to roll it.');
}

export function whyNot(position: Position<State>, seat: Seat, move: Move): Refusal | undefined {
  const untimely = whyNotNow(position, seat, move);
  if (untimely || phaseOf(position) === 'break') return untimely;
  const player = nth(position.state.players, seat);
  switch (move.type) {
    case 'roll':
      return whyNotRoll(player, move.keep);
    case 'place':
      return whyNotPlace(position.state, seat, move);
    case 'retrieve': {
      const piece = player.pieces[move.piece];
      if (piece && isPlaced(piece)) return undefined;
      return refuse(cite('rush-take-back-whose'), 'You can take back only what you have placed.');
    }
    case 'leave':
      return player.location
        ? undefined
        : refuse(cite('rush-take-back-whose'), 'You have nothing placed to take back.');
    case 'wait':
      return player.pieces.some(isLooseDie)
        ? refuse(cite('rush-no-turns'), 'You have dice to roll.')
        : undefined;
    default:
      return refuse(cite('rush-no-turns'), 'The round is under way: roll, place or take back.');
  }
}
