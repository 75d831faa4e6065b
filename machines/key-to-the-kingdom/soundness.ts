import * as v from 'valibot';
import { unique } from '#machines/core/lists.ts';
import { Atlas, BadBoard, farEnd, isInReach, landmarkAt, type Space } from './atlas.ts';
import { ShapeSchema, type Components } from './components.ts';
import { odds } from './dice-tests.ts';
import { FACES, isInside, REVERSE, START, WORLDS } from './pieces.ts';
import { routesFrom } from './routes.ts';

const MOST_SPACES = 600;
/** More would make the routes of one throw too many to list. */
const MOST_LINKS = 4;

function ensure(holds: boolean, problem: string): void {
  if (!holds) throw new BadBoard(problem);
}

function checkChallenges({ hazards, monsters }: Components): void {
  for (const list of [hazards, monsters]) {
    const repeated = list.find(({ id }, index) => list.findIndex((each) => each.id === id) < index);
    ensure(!repeated, `The id "${repeated?.id}" is used twice.`);
    for (const { name, test, aid } of list) {
      const tests = aid && aid.test !== 'toll' ? [test, aid.test] : [test];
      for (const each of tests) {
        const builds = each.kind === 'build';
        ensure(
          !builds || list === hazards,
          `The ${name} is a monster, and has no bridge to build.`,
        );
        ensure(builds || odds(each) > 0, `No throws can ever beat the ${name}.`);
      }
    }
  }
  ensure(
    hazards.some(({ site }) => site === 'snake-pit'),
    'Without a Snake Pit, whoever has the Cobra could never win.',
  );
  ensure(
    hazards.some(({ site }) => site === 'wizard'),
    'Without the Wizard of Plenty, a lost Key could never be regained.',
  );
}

function checkPlaces(atlas: Atlas): void {
  const { board, hazards } = atlas.components;
  const expect = (id: string, kind: Space['kind'], inside: boolean): void => {
    const space = atlas.at(id);
    ensure(
      space.kind === kind && isInside(space.world) === inside,
      `"${id}" must be a ${kind} space of the ${inside ? 'open' : 'closed'} board.`,
    );
  };
  ensure(atlas.spaces.size <= MOST_SPACES, `A board has at most ${MOST_SPACES} spaces.`);
  expect(START, 'start', false);
  ensure(atlas.all('start').length === 1, 'A board has one Start.');
  for (const { id, links, kind, world } of atlas.spaces.values()) {
    ensure(links.length <= MOST_LINKS, `More than ${MOST_LINKS} tracks meet at "${id}".`);
    ensure(kind !== 'dungeon' || links.length === 0, `No track may lead to the dungeon "${id}".`);
    ensure(kind !== 'whirlpool' || !!REVERSE[world], `The Whirlpool "${id}" is not on a flap.`);
    const ends = hazards.flatMap((hazard) => hazard.ends).filter((end) => end === id);
    ensure(kind !== 'white' || ends.length === 1, `"${id}" must be the end of exactly one hazard.`);
  }
  for (const world of WORLDS) {
    atlas.sole('dungeon', world);
    if (REVERSE[world]) atlas.sole('whirlpool', world);
    ensure(
      atlas.sole('location', world).links.some(({ kind }) => kind === 'black'),
      `Nobody could enter ${landmarkAt(atlas.sole('location', world))}: it has no Black Dagger.`,
    );
  }
  for (const { ends, fall } of hazards) {
    const inside = isInside(atlas.at(ends[0]).world);
    for (const end of ends) expect(end, 'white', inside);
    for (const bank of Array.isArray(fall) ? fall : []) expect(bank, 'bank', inside);
  }
  for (const id of board.king.closed) expect(id, 'track', false);
  for (const id of board.king.open) expect(id, 'track', true);
  for (const world of ['banshee', 'ice', 'castle', 'tower'] as const) {
    expect(board.shores[world], 'track', isInside(world));
  }
}

/** Where one lucky turn can lead, with the Demon King wherever that turn's throw puts him. */
function oneTurnFrom(atlas: Atlas, from: Space): string[] {
  if (from.kind === 'dungeon') return [atlas.sole('location', from.world).id];
  return FACES.flatMap((face) => {
    const king = atlas.kingSpace(isInside(from.world), face);
    if (isInReach(king, from)) return [atlas.sole('dungeon', from.world).id];
    const { stops, fights } = routesFrom(from, face, king);
    return [
      ...stops.keys(),
      ...fights.keys(),
      ...(from.hazard ? [farEnd(from.hazard, from.id)] : []),
    ];
  });
}

/** From anywhere, a figure must be able to get to everywhere that a win can depend on. */
function checkWays(atlas: Atlas): void {
  const spaces = [...atlas.spaces.values()];
  const sources = new Map(spaces.map(({ id }) => [id, [] as Space[]]));
  for (const from of spaces) {
    for (const to of unique(oneTurnFrom(atlas, from))) sources.get(to)?.push(from);
  }
  const goals = spaces.filter(
    ({ kind, hazard }) => ['start', 'black', 'whirlpool'].includes(kind) || hazard?.site,
  );
  for (const goal of goals) {
    const reached = new Set([goal]);
    for (const space of reached) for (const from of sources.get(space.id) ?? []) reached.add(from);
    const cutOff = spaces.find(
      (space) => isInside(space.world) === isInside(goal.world) && !reached.has(space),
    );
    ensure(!cutOff, `There is no way from "${cutOff?.id}" to ${landmarkAt(goal)} at "${goal.id}".`);
  }
}

/** Refuses components with which a game could be impossible to finish. */
export const ComponentsSchema = v.pipe(
  ShapeSchema,
  v.rawCheck(({ dataset, addIssue }) => {
    if (!dataset.typed || dataset.issues) return;
    try {
      checkChallenges(dataset.value);
      const atlas = new Atlas(dataset.value);
      checkPlaces(atlas);
      checkWays(atlas);
    } catch (error) {
      if (!(error instanceof BadBoard)) throw error;
      addIssue({ message: error.message });
    }
  }),
);
