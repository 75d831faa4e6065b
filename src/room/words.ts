// How a room stands, in words.
import type { Seat } from '#machines/core/game.ts';
import { listed } from '#machines/core/words.ts';
import type { Chair, Proposal, Room, Unmet } from './protocol/messages.ts';

export const namesOf = (room: Room, passes: (chair: Chair, seat: Seat) => boolean): string[] =>
  room.chairs.filter(passes).map(({ name }) => name);

/** Who has yet to answer. */
export function stillAsked(room: Room, proposal: Proposal): string {
  const isAsked = ({ taker }: Chair, seat: Seat): boolean =>
    proposal.type === 'favour'
      ? seat === proposal.from
      : proposal.waitsFor.includes(seat) || (proposal.waitsForHost && taker === 'host');
  return listed(namesOf(room, isAsked)) || 'the host';
}

/** The question and its two answers, and what its asker reads meanwhile. */
export function wordsOf(
  room: Room,
  proposal: Proposal,
): Record<'question' | 'yes' | 'no' | 'asking', string> {
  const asker = room.chairs[proposal.by]?.name;
  switch (proposal.type) {
    case 'undo':
      return {
        question: `May ${asker} undo a move?`,
        yes: 'Yes, undo it',
        no: 'No, play on',
        asking: 'Asking to undo',
      };
    case 'favour':
      return {
        question: `${asker} asks ${stillAsked(room, proposal)} for ${proposal.thing}`,
        yes: 'Hand it over',
        no: 'Keep it',
        asking: `Asking for ${proposal.thing}`,
      };
    case 'rematch':
      return {
        question: `${asker} would like a rematch`,
        yes: 'Play again',
        no: 'Not now',
        asking: 'Asking for a rematch',
      };
  }
}

export const whyUnmet = ({ refusedBy }: Unmet): string =>
  refusedBy
    ? `${refusedBy} said no.`
    : 'No answer came: the host reopened the room, or changed its seats. You can ask again.';

/** Why nobody may move, if that is so. */
export function waitingFor(room: Room): string | undefined {
  const free = namesOf(room, ({ taker }) => taker === 'free');
  if (free.length > 0) return `Waiting for ${listed(free)} to join.`;
  const away = namesOf(room, ({ away }) => away);
  if (room.race && away.length > 0) return `Paused for ${listed(away)}.`;
  if (room.countdown) return 'Get ready…';
  const { proposal } = room;
  if (!proposal || proposal.type === 'rematch') return undefined;
  const thing = proposal.type === 'favour' ? proposal.thing : 'an undo';
  return `${room.chairs[proposal.by]?.name} asks ${stillAsked(room, proposal)} for ${thing}.`;
}
