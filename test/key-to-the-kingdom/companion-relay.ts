// What a table would tell the companion of a simulated game, and how the two are compared.
import { atlasOf } from '#machines/key-to-the-kingdom/atlas.ts';
import { game } from '#machines/key-to-the-kingdom/index.ts';

const spaceOf = (state, seat) => atlasOf(state).at(state.adventurers[seat].place);

/** Presses the buttons for one public event. */
function tell(table, event, state) {
  const { type, seat: player } = event;
  const tap = (type, fields = {}) => table.tap({ type, ...fields });
  const countThrow = () => table.state.winner !== null && tap('threw', { player });
  const leaveCapture = () => table.phase === 'capture' && table.next();
  const heldIn = () => table.state.adventurers[player].place;

  switch (type) {
    case 'captured':
      if (table.phase !== 'capture') tap('kingCaught');
      return tap('capture', { player });
    case 'missed':
      leaveCapture();
      return tap('miss');
    case 'released':
    case 'surfaced':
      leaveCapture();
      return heldIn() !== 'free' && tap('escape');
    case 'cameEarly':
      return tap('home');
    case 'stole':
      return tap('meet');
    case 'faced':
      return tap(
        state.components.monsters.some(({ name }) => name === event.name) ? 'fight' : 'hazard',
      );
    case 'tried':
      return countThrow();
    case 'entered':
      return tap('beatMonster');
    case 'failed':
      return table.phase === 'fight' && tap('loseFight');
    case 'fell':
      return spaceOf(state, player).kind === 'dungeon' && tap('jail', { player });
    case 'gainedMagic':
      tap('ring');
      return tap('takeMagic');
    case 'cast':
      return tap('cast', { player });
    case 'folded':
      return table.phase === 'deepMagic' ? table.next() : tap('jump');
    case 'swept':
      countThrow();
      if (!event.clear) return tap('jail', { player });
      return heldIn() === 'dungeon' && tap('release', { player });
    case 'won':
      if (event.byMagic) return tap('eight', { player });
      tap('home');
      return tap('win');
    case 'brought':
      return tap('bringOut', { player: event.companion });
    case 'fled':
      return table.phase === 'won' ? tap('bringOut', { player }) : tap('home');
  }
}

/** The screens that only say how a turn ends. */
// prettier-ignore
const CLOSING = [
  'capture', 'jailed', 'released', 'ransom', 'surfaced', 'hazard', 'ring', 'prize', 'stopped',
  'fold', 'showCards', 'won', 'lockedIn',
];

export function relay(table, { position, from }) {
  const { state } = position;
  if (!from) {
    table.next();
    return table.tap({ type: 'start', player: state.active });
  }

  const events = state.log.filter(({ seenBy }) => !seenBy).map(({ event }) => event);
  const has = (type) => events.some((event) => event.type === type);
  for (const event of events) if (table.phase !== 'lockedIn') tell(table, event, state);

  const phase = game.chart.phase(position);
  if (phase === 'move' && table.phase === 'capture') table.next();
  const hasEnded = phase === 'throw' || phase === 'over';
  if (phase === 'escapeThrow' || (hasEnded && table.phase === 'meeting'))
    table.tap({ type: 'steal' });
  if (phase === 'deepMagic' && has('walked')) table.tap({ type: 'jump' });
  if (!hasEnded) return;

  table.turns++;
  const endsWithNoTap = has('missed') || (has('fled') && !has('won') && !has('brought'));
  const isOpen = CLOSING.includes(table.phase) || (!endsWithNoTap && table.phase !== 'over');
  if (isOpen) table.next();
  if (table.phase === 'lockedIn') table.next();
}

/** The companion's screen that goes with each phase of the full game. */
const SCREENS = {
  throw: ({ place }) => ({ Nothing: 'move', Dungeon: 'dungeon', Whirlpool: 'trapped' })[place],
  move: ({ leg }) => ({ turn: 'move', escape: 'getaway', retreat: 'retreat' })[leg],
  steal: () => 'move',
  loot: () => 'meeting',
  escapeThrow: () => 'getaway',
  hazardCost: () => 'hazard',
  wizard: () => 'hazard',
  fightCost: () => 'retreat',
  retreatThrow: () => 'retreat',
};

export function compare({ screen: { moment, counters } }, position) {
  const { state } = position;
  const phase = game.chart.phase(position);
  const shown = (label, seat?) => {
    const counter = counters.find((each) => each.label === label && each.seat === seat);
    return counter && (counter.words?.[counter.value] ?? counter.value);
  };
  if (phase === 'over') {
    const fates = ({ adventurers }) => adventurers.map(({ fate }) => fate);
    return [
      [phase, fates(state)],
      [moment.phase, fates(moment.state)],
    ];
  }

  // A last throw settles nothing, so the companion does not follow the rest of that hazard or fight.
  const isSpent =
    state.adventurers[state.active].throwsLeft === 0 &&
    ['hazardCost', 'wizard', 'fightCost', 'prize'].includes(phase);
  // The companion hears of a throw only once its move is over.
  const unheard = Number(moment.state.throwIsDue && (phase === 'move' || phase === 'steal'));

  const seats = state.adventurers.map(({ fate, misses, magic, throwsLeft }, seat) => {
    if (fate !== 'inside') {
      const escape =
        seat === state.winner ? undefined : { safe: 'Safe', locked: 'Locked in' }[fate];
      return [{ escape }, { escape: shown('Escape', seat) }];
    }
    // The price of a third miss is paid on the screen that lets you out.
    const isHeld = misses !== null && !(phase === 'ransom' && seat === state.active);
    const prison = spaceOf(state, seat).kind === 'dungeon' ? 'Dungeon' : 'Whirlpool';
    const left = shown('Throws left', seat);
    const isChoosing = phase === 'companion';
    return [
      {
        place: isHeld ? prison : 'Nothing',
        misses: isHeld ? misses : 0,
        magic: { none: 'None', held: 'Ready', spent: 'Used' }[magic],
        throwsLeft: isChoosing ? 6 : throwsLeft,
      },
      {
        place: shown('Stuck in', seat),
        misses: shown('Missed tries', seat),
        magic: shown('Deep Magic', seat),
        throwsLeft: left === undefined ? null : left - (seat === state.active ? unheard : 0),
      },
    ];
  });
  const screen = SCREENS[phase]?.({ ...seats[state.active][0], leg: state.leg }) ?? phase;
  return [
    {
      phase: isSpent ? 'lockedIn' : screen,
      actors: [state.active],
      winner: state.winner,
      board: state.open ? 'Open' : 'Shut',
      seats: seats.map(([full]) => full),
    },
    {
      phase: moment.phase,
      actors: moment.actors,
      winner: moment.state.winner,
      board: shown('Board'),
      seats: seats.map(([, led]) => led),
    },
  ];
}
