import * as v from 'valibot';
import { encodeMoves, playCodedMoves } from './brief-moves.ts';
import { applyPatch, makePatch, PatchSchema } from './brief-patch.ts';
import { BriefV1, playV1Moves } from './brief-v1.ts';
import { checksum, same } from './canonical.ts';
import type { Game, GameTypes } from './game.ts';
import { actionsOf, IllegalMove, startMatch, type Match } from './match.ts';
import {
  parseWith,
  formatNumber,
  LIMITS,
  fieldsOfFormat,
  Unreadable,
  type Format,
} from './reading.ts';
import { ActionSchema, SETUP_FIELDS } from './save-format.ts';
import { setupFor } from './save.ts';

/** A game in few enough bytes for a chat message or a QR code: its setup and its moves, coded. */
export const BRIEF: Format = { id: 'tableside-brief', version: 2, name: 'game' };

const Brief = v.object({
  ...SETUP_FIELDS,
  practice: v.optional(v.boolean(), false),
  /** How the components differ from ours. */
  components: v.optional(PatchSchema, {}),
  moves: v.pipe(
    v.number(),
    v.integer(),
    v.minValue(0),
    v.maxValue(LIMITS.moves, `the limit is ${formatNumber(LIMITS.moves)} moves`),
  ),
  code: v.pipe(v.string(), v.base64()),
  inFull: v.optional(v.record(v.string(), ActionSchema), {}),
  /** The checksum of the position that the moves must reach. */
  reaches: v.string(),
});

function fingerprint<T extends GameTypes>({ last }: Match<T>): string {
  return checksum({ ...last.position.state, log: [] });
}

/** The times of a race's moves change only its clock, which is why a brief can leave them out. */
function apartFromClock<T extends GameTypes>({ last }: Match<T>): unknown {
  return [last.moves, last.position.at, { ...last.position.state, log: [], clock: null }];
}

/** Undefined if the moves alone do not reach the position, as when play went on from a stored one. */
export function toBrief<T extends GameTypes>(game: Game<T>, match: Match<T>): object | undefined {
  try {
    const { coded, reached } = encodeMoves(
      game,
      startMatch(game, match.setup),
      actionsOf(match.last),
    );
    if (!same(apartFromClock(reached), apartFromClock(match))) return undefined;
    const { components, ...setup } = match.setup;
    return {
      format: BRIEF.id,
      version: BRIEF.version,
      game: game.slug,
      ...setup,
      ...(!same(components, game.components) && {
        components: makePatch(game.components, components),
      }),
      ...(match.practice && { practice: true }),
      moves: coded.count,
      ...(Object.keys(coded.inFull).length > 0 && { inFull: coded.inFull }),
      reaches: fingerprint(reached),
      code: btoa(Array.from(coded.bytes, (byte) => String.fromCharCode(byte)).join('')),
    };
  } catch (error) {
    if (error instanceof IllegalMove) return undefined;
    throw error;
  }
}

/** The match, with the first of these components that takes the moves to the position shared. */
function replay<T extends GameTypes>(
  game: Game<T>,
  brief: v.InferOutput<typeof Brief | typeof BriefV1>,
  candidates: unknown[],
  playMoves: (start: Match<T>) => Match<T>,
): Match<T> {
  // A wrong game, variant or number of seats is refused here, with its own reason.
  setupFor(game, { ...brief, components: game.components });
  for (const components of candidates) {
    try {
      const start = startMatch(game, setupFor(game, { ...brief, components }));
      const match = playMoves({ ...start, practice: brief.practice });
      if (fingerprint(match) === brief.reaches) return match;
    } catch {
      // The game was not played with these components.
    }
  }
  throw new Unreadable(
    'Its moves do not replay in this version of Tableside. Ask for the game as a file.',
  );
}

export function fromBrief<T extends GameTypes>(game: Game<T>, data: unknown): Match<T> {
  const fields = fieldsOfFormat(data, BRIEF);
  const ours = [game.components, ...(game.formerComponents ?? [])];
  if (Number(fields.version) < 2) {
    const brief = parseWith(BriefV1, fields);
    return replay(game, brief, brief.components ? [brief.components] : ours, (start) =>
      playV1Moves(game, start, brief.moves),
    );
  }
  const brief = parseWith(Brief, fields);
  const bytes = Uint8Array.from(atob(brief.code), (each) => each.charCodeAt(0));
  const candidates = ours.map((components) => applyPatch(components, brief.components));
  return replay(game, brief, candidates, (start) =>
    playCodedMoves(game, start, { count: brief.moves, bytes, inFull: brief.inFull }),
  );
}
