import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { ask, BOT_LEVELS, questionFor, type BotLevel } from '#machines/core/bot.ts';
import { canonical } from '#machines/core/canonical.ts';
import { makeChance } from '#machines/core/chance.ts';
import type { GameTypes, PositionOf, Viewer } from '#machines/core/game.ts';
import { range } from '#machines/core/lists.ts';
import { visibleTo } from '#machines/core/log.ts';
import { actionsOf, advance, history, play, startMatch, stepOn } from '#machines/core/match.ts';
import type { Match, Step } from '#machines/core/match.ts';
import { Random, seedState } from '#machines/core/random.ts';
import { Unreadable } from '#machines/core/reading.ts';
import { readSave, writeSave } from '#machines/core/save-format.ts';
import { fromSave, toSave } from '#machines/core/save.ts';
import { playOut, type Playable } from '#machines/core/simulation.ts';
import { houseRulesOf, makeVariant } from '#machines/core/variant.ts';
import { loadCatalogue } from '#src/catalogue/load.ts';
import { mutants } from '../share/mutants.ts';

export interface Kit<T extends GameTypes> extends Playable<T> {
  /** Moves worth trying here, legal or not. They are made without asking `legalMoves`. */
  candidates(position: PositionOf<T>): T['move'][];
  /**
   * The state with all that the viewer may not know dealt afresh. The suite changes the chance.
   * A game with no secrets leaves it out.
   */
  scramble?(position: PositionOf<T>, viewer: Viewer, random: Random): T['state'];
  /** Games played for each variant. */
  games?: number;
  /** Moments examined for each property. */
  samples?: number;
}

const { rules } = loadCatalogue();

/** `FORGERIES=3000` makes a longer run. */
const FORGERIES = Number(process.env.FORGERIES ?? 100);

/** What every game must satisfy. */
export function conforms<T extends GameTypes>(kit: Kit<T>) {
  const { game, bots, games = 4, samples = 150 } = kit;
  const isOwnRule = (id: string) => rules.get(id)?.game === game.slug;
  const played = new Map<string, Match<T>[]>();

  /** Each player count comes up in turn, with mixed bots and mixed extras. */
  function matchesOf(base: string) {
    const index = game.variants.indexOf(base);
    const counts = game.seats.max - game.seats.min + 1;
    const matches =
      played.get(base) ??
      range(games).map((n) => {
        const random = new Random(seedState(index, n));
        const extras = [...game.extras, ...houseRulesOf(game, base)].filter(
          () => random.below(2) === 1,
        );
        const seats = range(game.seats.min + ((index + n) % counts)).map(
          (seat): BotLevel => BOT_LEVELS[(n + seat) % BOT_LEVELS.length]!,
        );
        return playOut(kit, { variant: makeVariant({ base, extras }), seats }, index * 1000 + n);
      });
    played.set(base, matches);
    return matches;
  }

  /** Checks a property at moments drawn so that rare states come up as often as common ones. */
  function atAnyMoment(
    check: (match: Match<T>, step: Step<T>, random: Random) => void,
    numRuns = samples,
  ) {
    const byState = new Map<string, [Match<T>, Step<T>][]>();
    for (const match of game.variants.flatMap(matchesOf)) {
      for (const step of history(match.last)) {
        const key = step.position.at.join();
        byState
          .set(key, byState.get(key) ?? [])
          .get(key)!
          .push([match, step]);
      }
    }
    const groups = [...byState.values()];
    const any = fc.noBias(fc.nat());
    const property = fc.property(any, any, any, (state, moment, luck) => {
      const group = groups[state % groups.length]!;
      check(...group[moment % group.length]!, new Random(seedState(luck, 0)));
    });
    fc.assert(property, { seed: 1, numRuns, endOnFailure: true });
  }

  const seatsOf = (match: Match<T>) => range(match.setup.seats.length);

  describe(`${game.slug} meets the game contract`, { timeout: 120_000 }, () => {
    test('its components and its states pass their own schemas, and lose nothing', () => {
      expect(v.parse(game.componentsSchema, game.components)).toEqual(game.components);
      for (const { last } of game.variants.flatMap(matchesOf)) {
        for (const { position } of history(last).filter(({ moves }) => moves % 7 === 0)) {
          const { components, chance, log } = position.state;
          const parsed = v.parse(game.stateSchema, position.state);
          expect({ ...parsed, components, chance, log }).toEqual(position.state);
        }
      }
    });

    test.each(game.variants)('%s ends, with no dead end and its components conserved', (base) => {
      for (const { last } of matchesOf(base)) {
        expect(game.result(last.position)?.rule).toSatisfy(isOwnRule);
        expect(game.toAct(last.position)).toEqual([]);
        const cited = history(last).flatMap(({ position }) => position.state.log);
        expect(cited.filter(({ rule }) => !isOwnRule(rule))).toEqual([]);
      }
    });

    test('legal moves are accepted, and all others are refused with a rule id', () => {
      let refused = 0;
      atAnyMoment((match, { position }) => {
        for (const seat of seatsOf(match)) {
          const legal = game.legalMoves(position, seat);
          const keys = new Set(legal.map(canonical));
          expect(keys.size, 'legal moves are listed once').toBe(legal.length);
          expect(legal.length > 0).toBe(game.toAct(position).includes(seat));
          for (const move of legal) {
            expect(game.brokenInvariants(advance(game, position, { seat, move }))).toEqual([]);
          }
          const wronglyTaken = kit.candidates(position).filter((move) => {
            if (keys.has(canonical(move))) return false;
            refused++;
            const refusal = game.whyNot(position, seat, move);
            return !(refusal?.reason && isOwnRule(refusal.rule));
          });
          expect(wronglyTaken, `in ${position.at}`).toEqual([]);
        }
      });
      expect(refused).toBeGreaterThan(samples);
    });

    test('any JSON at all, from any seat, is a legal move or a refusal', () => {
      const seen = new Map<string, unknown>();
      let legalOnes = 0;
      atAnyMoment((match, { position }, random) => {
        const legal = game.toAct(position).flatMap((seat) => game.legalMoves(position, seat));
        for (const move of legal) seen.set(move.type, move);
        const like = [...seen.values()].flatMap((move) => [mutants(move), fc.constant(move)]);
        const extra = fc.tuple(
          fc.constantFrom(null, ...legal),
          fc.object({ maxDepth: 0, maxKeys: 1 }),
        );
        const json = fc.oneof(
          fc.jsonValue(),
          extra.map(([move, more]) => ({ ...move, ...more })),
          ...like,
        );
        for (const move of fc.sample(json, { numRuns: 40, seed: random.below(1e9) })) {
          const seat = random.pick([
            ...game.toAct(position),
            ...game.toAct(position),
            ...seatsOf(match),
            -1,
            0.5,
            99,
          ]);
          const refusal = game.whyNot(position, seat, move);
          const about = `seat ${seat} sends ${JSON.stringify(move)} in ${position.at}`;
          if (refusal) {
            expect(refusal.rule, about).toSatisfy(isOwnRule);
            expect(refusal.reason, about).toMatch(/^(?!.*(undefined|NaN|\[object))\S.*[.!?]$/);
            continue;
          }
          legalOnes++;
          const listed = game
            .legalMoves(position, seat)
            .map((each) => canonical({ ...each, text: 0 }));
          expect(listed, about).toContain(canonical({ ...move, text: 0 }));
          expect(game.brokenInvariants(advance(game, position, { seat, move }))).toEqual([]);
        }
      });
      expect(legalOnes).toBeGreaterThan(0);
    });

    test(
      'a stored position with any field forged is refused, or can be played on',
      () => {
        const outcomes = { opened: 0, refused: 0 };
        atAnyMoment((match, step, random) => {
          const save = toSave(game, { ...match, last: { position: step.position, moves: 0 } }, 0);
          const [position] = fc.sample(mutants(save.position), {
            numRuns: 1,
            seed: random.below(1e9),
          });
          let last;
          try {
            const forged = { ...save, position, moves: [{ seat: 0, move: { type: 'gone' } }] };
            ({ last } = fromSave(game, readSave(writeSave(forged))).match);
          } catch (error) {
            expect(error).toBeInstanceOf(Unreadable);
            return void outcomes.refused++;
          }
          outcomes.opened++;
          while (last.moves < 80 && !game.result(last.position)) {
            const [seat] = game.toAct(last.position);
            const level = last.moves % 8 === 1 ? 'coach' : 'random';
            const { move } = ask(bots, level, questionFor(game, last, random.below(1e9), seat));
            last = stepOn(game, last, { seat, move });
          }
        }, FORGERIES);
        if (process.env.FORGERIES) console.info(game.slug, outcomes);
        expect(Math.min(outcomes.opened, outcomes.refused)).toBeGreaterThan(0);
      },
      process.env.FORGERIES ? 0 : undefined,
    );

    test('a stored position is refused beside another number of seats', () => {
      atAnyMoment((match, step) => {
        const save = toSave(game, { ...match, last: step }, 0);
        const more = [...save.seats, { name: 'Extra', kind: 'human' }];
        const seats = more.length > game.seats.max ? save.seats.slice(1) : more;
        expect(() => fromSave(game, { ...save, seats })).toThrow('position');
      }, 10);
    });

    test('a move never changes the position that it was made from', () => {
      atAnyMoment((_match, { from }) => {
        if (!from) return;
        const copy = structuredClone(from.step.position);
        advance(game, copy, from.action);
        expect(copy).toEqual(from.step.position);
      });
    });

    test.each(game.variants)('%s replays identically from its seed and moves', (base) => {
      for (const { setup, last } of matchesOf(base)) {
        const again = actionsOf(last).reduce(
          (match, action) => play(game, match, action),
          startMatch(game, setup),
        );
        expect(again.last.position).toEqual(last.position);
      }
    });

    test('saving and loading at any move changes nothing', () => {
      atAnyMoment((match, step) => {
        const save = readSave(writeSave(toSave(game, { ...match, last: step }, 0)));
        const loaded = fromSave(game, save);
        expect(loaded.replayed).toBe(true);
        expect(loaded.match.last.position).toEqual(step.position);

        // As after a rule fix: the moves no longer replay, and the stored position must be enough.
        const stale = fromSave(game, { ...save, moves: [{ seat: 0, move: { type: 'gone' } }] });
        expect(stale.replayed).toBe(false);
        const { at, state } = step.position;
        expect(stale.match.last.position).toEqual({ at, state: { ...state, log: [] } });
        const next = history(match.last)[step.moves + 1];
        if (!next) return;
        expect(play(game, stale.match, next.from!.action).last.position).toEqual(next.position);
      }, samples / 5);
    });

    test('a secret never changes the view, moves, log or bot choice of one who may not know it', () => {
      let scrambled = 0;
      atAnyMoment((match, step, random) => {
        const viewer = random.pick([null, ...seatsOf(match)]);
        const { position } = step;
        const state = kit.scramble?.(position, viewer, random) ?? position.state;
        const other = { ...position, state: { ...state, chance: makeChance(random.below(1e9)) } };
        if (canonical(state) !== canonical(position.state)) scrambled++;
        expect(game.brokenInvariants(other)).toEqual([]);
        expect(game.view(other, viewer)).toEqual(game.view(position, viewer));
        expect(game.toAct(other)).toEqual(game.toAct(position));

        // A seat that needs no curtain plays from the public view.
        const acting = game
          .toAct(position)
          .filter(
            (seat) => seat === viewer || (viewer === null && !game.isPrivate(position, seat)),
          );
        for (const seat of acting) {
          const [real, fake] = [position, other].map((each) =>
            questionFor(game, { ...step, position: each }, match.setup.seed, seat, viewer),
          );
          expect(fake).toEqual(real);
          const advice = ask(bots, 'coach', structuredClone(real!));
          expect(ask(bots, 'coach', fake!)).toEqual(advice);
          expect(real!.legal).toContainEqual(advice.move);
          expect(advice.reason).toMatch(/^\S.*[.!?]$/);
          expect(advice.reason).not.toMatch(/undefined|NaN|\[object/);
        }

        const next = history(match.last)[step.moves + 1];
        const action = next?.from?.action;
        if (!action || game.whyNot(other, action.seat, action.move)) return;
        const after = [next.position, advance(game, other, action)];
        const [realLog, fakeLog] = after.map(({ state }) => visibleTo(state.log, viewer));
        if ([...realLog!, ...fakeLog!].some(({ reveals }) => reveals)) return;
        const advice = 'an outcome that depends on a secret needs a log entry marked REVEALS';
        expect(fakeLog, advice).toEqual(realLog);
        expect(game.view(after[1]!, viewer), advice).toEqual(game.view(after[0]!, viewer));
      }, samples * 2);
      if (kit.scramble)
        expect(scrambled, 'the kit really changes secrets').toBeGreaterThan(samples / 4);
    });
  });
}
