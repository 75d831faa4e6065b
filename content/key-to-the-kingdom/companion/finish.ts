// Both ways to win, and the last throws.
import { cite } from '#machines/core/rule-id.ts';
import { listed } from '#machines/core/words.ts';
import type { Adventurer } from '#machines/key-to-the-kingdom/companion/state.ts';
import { rivals } from '#machines/key-to-the-kingdom/state.ts';
import type { Line } from '#src/companion/guide.ts';
import { pickOne, whoWins } from '#src/companion/phrases.ts';
import { forEachPlayer, line, nextPlayer, STOP, type Now, type Prompts } from './choices.ts';

function whoEnded({ state, names }: Now, fate: Adventurer['fate'], label: string): Line[] {
  const these = names.filter(
    (_, seat) => seat !== state.winner && state.adventurers[seat]?.fate === fate,
  );
  return these.length > 0 ? [line(cite('key-flee'), `${label}: ${listed(these)}.`)] : [];
}

export const finish = {
  showCards: (now) => ({
    say: 'Have you got the Key, another Treasure, and no Cobra?',
    pictures: ['key'],
    steps: [
      line(cite('key-win'), 'Yes? Show your cards to everyone.'),
      line(cite('key-start-early'), 'No? Keep them, and set out again next turn.'),
    ],
    choices: [{ label: 'Yes: I win!', picture: 'key', report: { type: 'win' } }],
    next: { ...nextPlayer(now), label: `No. ${nextPlayer(now).label}` },
  }),
  companion: (now) => ({
    say: 'Show the Key and another Treasure: you win! Who gets out with you?',
    pictures: ['key'],
    steps: [
      line(cite('key-quick-companion'), 'Put both figures in Start.'),
      line(cite('key-quick-companion-wins'), 'Your friend is safe, but only you win.'),
    ],
    ...pickOne(
      forEachPlayer(now, 'bringOut').filter((_, seat) => rivals(now.state).includes(seat)),
    ),
  }),
  won: (now) => ({
    who: whoWins({ ...now, winners: [now.state.active] }),
    say: 'Everyone else: six throws to get back to Start!',
    pictures: ['key'],
    steps: [
      line(cite('key-flee-throws'), 'Take turns. Every throw counts, and the King still moves.'),
    ],
    asks: 'Already in Start? You are safe: tap your name',
    choices: forEachPlayer(now, 'bringOut'),
    happenings: [STOP],
    next: nextPlayer(now),
  }),
  lockedIn: (now) => ({
    say: 'No throws left. You are locked in the Kingdom for ever!',
    pictures: ['king'],
    next: nextPlayer(now),
  }),
  over: (now) => ({
    who: 'Supreme Custodian of the Key',
    say: whoWins(now),
    pictures: ['key'],
    steps: [...whoEnded(now, 'safe', 'Got out'), ...whoEnded(now, 'locked', 'Locked in')],
  }),
} satisfies Partial<Prompts>;
