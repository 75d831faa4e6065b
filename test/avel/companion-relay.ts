// Tells the companion what a table saw of a simulated game, and reads the two for comparison.
import { toughnessLeft } from '#machines/avel/lookups.ts';
import { game } from '#machines/avel/index.ts';
import { onSale } from '#machines/avel/defences.ts';
import { isOnSale } from '#machines/avel/companion/moon.ts';
import { strengthOf } from '#machines/avel/moon-powers.ts';
import * as p from '#machines/avel/pieces.ts';
import { capitalised } from '#machines/core/words.ts';

/** A family has its first few battles worked out, and after that only those with a boss. */
const BATTLES_WITH_HELP = 3;
const battlesSeen = new WeakMap();

const screens = new WeakMap();

/** Most moves report nothing, and building a screen is most of the proof's work. */
function screenOf(table) {
  const { reports } = table.lead.diary;
  if (!screens.has(reports)) screens.set(reports, table.screen);
  return screens.get(reports);
}

const phaseOf = (table) => screenOf(table).moment.phase;

const BATTLE = ['ready', 'clash', 'damage', 'defeated'];
const ofPlayers = (state, values) => values[state.heroes.length - 1];
const powersIn = (state) => Object.fromEntries(p.POWERS.map((id) => [id, strengthOf(state, id)]));

/** The simulated game's components play the part of the table's own box. */
function answersFrom(state, phase) {
  const { components, choice, pair } = state;
  const { amphiozes, dugbeetles, beast, moonMonster } = components;
  const boss = { 'jump-the-castle': amphiozes, 'moon-machines': dugbeetles }[choice.quest] ?? beast;
  if (phase === 'needs') return ofPlayers(state, components.needed);
  if (phase === 'toughness') return { toughness: ofPlayers(state, boss.toughness) };
  if (phase === 'faces') return components.walk;
  if (phase === 'drain' || phase === 'charging') return powersIn(state);
  if (phase !== 'tokens') return {};
  return {
    immediate: p.IMMEDIATE_EFFECTS.indexOf(moonMonster.immediate[pair.immediate].effect),
    permanent: p.PERMANENT_EFFECTS.indexOf(moonMonster.permanent[pair.permanent].effect),
  };
}

function goTo(table, state, ...phases) {
  for (let taps = 0; !phases.includes(phaseOf(table)); taps++) {
    if (taps > 8) throw new Error(`${phases} never comes`);
    table.next(answersFrom(state, phaseOf(table)));
  }
}

function leaveBattle(table) {
  if (!BATTLE.includes(phaseOf(table))) return;
  const { next } = screenOf(table);
  if (next.label === 'End the battle') table.next();
  else table.tap({ type: 'back' });
}

function beginBattle(table, { enemy }) {
  const seen = battlesSeen.get(table) ?? 0;
  battlesSeen.set(table, seen + 1);
  if (enemy < 0) table.tap({ type: 'fightBoss', boss: -1 - enemy });
  else if (seen < BATTLES_WITH_HELP) table.tap({ type: 'fight' });
}

function countClash(table, { dice, added }, { guard }, { dealt, taken }) {
  const faces = (isOwn) =>
    dice.filter(({ colour }) => p.HERO_DICE.includes(colour) === isOwn).map(({ face }) => face);
  const [own, its] = [[...faces(true), ...added], faces(false)];
  const among = (all, face) => all.filter((each) => each === face).length;
  table.next();
  table.next({
    attack: among(own, 'attack'),
    defence: among(own, 'defence'),
    spell: among(own, 'spell'),
    threat: among(its, 'attack'),
    block: among(its, 'defence'),
  });
  if (phaseOf(table) === 'spells') table.tap({ type: 'guard', spells: guard });
  if (screenOf(table).say !== `You deal ${dealt}, and lose ${taken}.`)
    throw new Error(`"${screenOf(table).say}" is not ${dealt} and ${taken}`);
}

function endQuest(table, state, cause) {
  if (cause === 'cleared') table.tap({ type: 'clear' });
  if (cause === 'castle') {
    if (state.enemies.some(({ id, tile, goal }) => id < 0 && tile === goal && goal === p.CASTLE))
      goTo(table, state, 'bossesMove');
    table.tap({ type: 'enterCastle' });
  }
  if (cause === 'escape') {
    goTo(table, state, 'bossesMove');
    table.tap({ type: 'escape' });
  }
  if (cause === 'catastrophe') {
    goTo(table, state, 'drain');
    table.tap({ type: 'breakMachine' });
  }
}

export function relay(table, { position: { state }, from }) {
  if (!from) return state.campaign ? undefined : goTo(table, state, 'act');
  const { move } = from.action;
  const before = from.step.position.state;
  if (move.type === 'abandon') return table.tap(move);
  if (move.type === 'proceed') return goTo(table, state, before.outcome ? 'story' : 'act');
  if (move.type === 'fight') beginBattle(table, move);

  const fired = before.traps.filter(({ tile }) => !state.traps.some((trap) => trap.tile === tile));
  const handlers = {
    clashed: (event) =>
      BATTLE.includes(phaseOf(table)) && countClash(table, before.battle, move, event),
    defeated() {
      if (phaseOf(table) !== 'damage') return;
      if (before.battle.enemy < 0) table.next();
      else table.tap({ type: 'defeat' });
    },
    // The Moon Monster's tokens stun between turns, which changes nothing that the companion keeps.
    stunned: () => screenOf(table).moment.actors.length > 0 && table.tap({ type: 'stun' }),
    walked({ who }) {
      table.tap({ type: 'meet', elf: who });
      goTo(table, state, 'elfWalks');
      table.next();
    },
    power() {
      if (before.night > 0) return;
      table.tap({ type: 'charge' });
      table.next(powersIn(state));
    },
    loaded: () => table.tap({ type: 'load' }),
    supplied: ({ supply }) => table.tap({ type: 'deliver', supply }),
    drove({ tile }) {
      if (tile === 'workshop') table.tap({ type: 'arrive' });
      // Only a bot drives out again, and no button is kept for it.
      else if (screenOf(table).moment.state.atWorkshop) table.correct('Cart', 0);
    },
    moon: endTurn,
    march: endTurn,
    struck({ by, enemy, amount }) {
      if (by !== 'trap') return;
      const { trap } = fired.shift();
      goTo(table, state, 'bossesMove', 'sprung');
      table.tap({ type: 'trap', boss: -1 - before.enemies.find(({ name }) => name === enemy).id });
      table.next({ trap, attacks: amount - state.components.traps[trap].bonus });
    },
    turn({ seat }) {
      if (seat > 0) endTurn();
      goTo(table, state, 'act');
    },
    ended: ({ cause }) => endQuest(table, state, cause),
  };
  function endTurn() {
    leaveBattle(table);
    table.next();
    table.turns++;
  }

  for (const { event } of state.log) handlers[event.type]?.(event);
  if (!state.battle) leaveBattle(table);
}

const STAGES = {
  story: 'story',
  interlude: 'interlude',
  over: 'over',
  route: 'march',
  snare: 'march',
  monstersMove: 'march',
  bossesMove: 'march',
  sprung: 'march',
};

/** What each of the companion's counters should read. */
function countersOf(state) {
  const { cart, pair, night, components, choice, heroes } = state;
  const trio = { 'jump-the-castle': 'amphioze', 'moon-machines': 'dugbeetle' }[choice.quest];
  const bosses = trio
    ? p.COLOURS.map((colour) => `${colour} ${trio}`)
    : [choice.quest === 'beast' ? 'Beast' : 'Moon Monster'];
  const dial = (name) => {
    const boss = state.enemies.find((each) => each.name === name);
    return [capitalised(name), boss ? toughnessLeft(boss) : 0];
  };
  const supplies = (supply) => [
    [`${capitalised(supply)}s delivered`, cart.delivered[supply]],
    [`${capitalised(supply)}s needed`, ofPlayers(state, components.needed)[supply]],
  ];
  const { reroll, heal, move } = powersIn(state);
  return {
    ...(night > 0
      ? { Night: night, ...Object.fromEntries(bosses.map(dial)) }
      : { 'Rounds left': components.moon.track.length - state.moon }),
    ...(pair && {
      'Permanent effect': p.PERMANENT_EFFECTS.indexOf(
        components.moonMonster.permanent[pair.permanent].effect,
      ),
    }),
    ...(cart && {
      ...Object.fromEntries(p.SUPPLIES.flatMap(supplies)),
      'Shards aboard': Object.values(cart.shards).filter((at) => at === 'aboard').length,
      Cart: Number(state.tiles[cart.tile] === 'workshop'),
    }),
    ...(state.machines && { 'Reroll power': reroll, 'Healing power': heal, 'Moving power': move }),
    ...(!cart && trio !== 'amphioze' && { Crater: p.DIFFICULTIES.indexOf(choice.difficulty) }),
    ...(!state.march && heroes.length > 1 && { 'Whose turn': state.active }),
  };
}

export function compare(table, position) {
  const { moment, counters } = screenOf(table);
  const { state } = position;
  const stage = STAGES[game.chart.phase(position)] ?? 'turn';
  const story = {
    Scenario: p.SCENARIOS.indexOf(state.choice.quest),
    Defeats: state.campaign?.defeats,
  };
  return [
    {
      stage,
      quest: state.choice.quest,
      outcome: state.outcome,
      actors: stage === 'turn' ? [state.active] : [],
      onSale: p.SUPPLIES.filter((supply) => onSale(state, supply)),
      counters: stage === 'story' ? story : state.outcome ? {} : countersOf(state),
    },
    {
      stage: STAGES[moment.phase] ?? (moment.actors.length > 0 ? 'turn' : moment.phase),
      quest: moment.state.choice.quest,
      outcome: moment.state.outcome,
      actors: moment.actors,
      onSale: p.SUPPLIES.filter((supply) => isOnSale(moment.state, supply)),
      counters: Object.fromEntries(counters.map(({ label, value }) => [label, value])),
    },
  ];
}
