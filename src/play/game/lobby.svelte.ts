import type { Game, GameTypes } from '#machines/core/game.ts';
import { MatchHost } from '#machines/core/host/match-host.ts';
import { startMatch, type Match } from '#machines/core/match.ts';
import { SALT_WORDS, type SaltedSeed } from '#machines/core/random.ts';
import { Unreadable } from '#machines/core/reading.ts';
import { movesIn } from '#machines/core/save-format.ts';
import type { Loaded } from '#machines/core/save.ts';
import { toSave } from '#machines/core/to-save.ts';
import { currentVariant } from '#machines/core/variant.ts';
import { keep, kept } from '#src/site/history.ts';
import { loadOrRetry } from '#src/site/load-or-retry.ts';
import { askToPersist, store } from '#src/site/store.ts';
import { noteTable } from '#src/site/table-left.ts';
import type { Look } from '../look.ts';
import { downloadSave } from '../storage/download.ts';
import { explain } from '../storage/explain.ts';
import { loadStoredBox } from '../storage/own-box.ts';
import { changePreferences, DEFAULT_PREFERENCES, readPreferences } from '../storage/preferences.ts';
import type { Preferences } from '../storage/preferences.ts';
import { findSave, roomKey, saveHolding, Slot } from '../storage/saves.ts';
import { AfterPaint } from '../table/after-paint.ts';
import { BadAddress, inviteIn, makeAddress, parseAddress, parseShared } from './address.ts';
import type { Order } from './address.ts';
import { LocalSession } from './local-session.svelte.ts';
import type { Pace } from './pace.ts';
import type { HostedRoom, Room } from './room.ts';
import { keptSave, saveOrKeep } from './saver.ts';
import type { Session } from './session.svelte.ts';
import type { Think } from './thinker.ts';

const FORKED = 'This game was also played in another tab. Both are kept, as two saved games.';
const NOT_REPLAYED =
  'A rule has been corrected since this game was saved. It goes on from where you left it, without its earlier moves.';
const PLAYED_ON = 'You have played on in this game, so it opens where you left it.';

type Reader<T extends GameTypes> = (
  readers: typeof import('#src/share/game-link.ts'),
  game: Game<T>,
) => Promise<Loaded<T>>;

const loadRooms = (): Promise<typeof import('#src/room/index.ts')> =>
  loadOrRetry('The room', () => import('#src/room/index.ts'));

/** Starts, resumes and saves games, and keeps the address pointing at the one on screen. */
export class Lobby<T extends GameTypes> {
  session = $state.raw<Session<T>>();
  room = $state.raw<Room>();
  notice = $state<string>();
  /** Why the game on screen is not being saved. */
  unsaved = $state<'full' | 'blocked'>();
  preferences = $state.raw(DEFAULT_PREFERENCES);
  /** A pace that the address set. It holds for races too, lasts through a reload and is never stored. */
  addressPace = $state<Pace>();
  /** Whether the next game will use values from the player's own box. */
  usesOwnBox = $state(false);
  /** The game on screen came from a link to its replay. It is saved only if someone plays on. */
  opensInReplay = false;

  /** Saves the game on screen, if it is this device's to save. */
  #write: (() => void) | undefined;
  readonly #saving = new AfterPaint();

  constructor(
    readonly look: Look<T>,
    readonly think: Think<T>,
  ) {}

  async follow({ search, hash }: Location): Promise<void> {
    this.preferences = readPreferences();
    await this.#openBox();
    try {
      const { order, save, pace } = parseAddress(this.look, search);
      this.addressPace = pace;
      if (order) this.preferences = { ...this.preferences, help: 'always' };
      const shared = parseShared(hash);
      const invite = inviteIn(hash);
      if (invite !== undefined) await (await loadRooms()).join(this, invite);
      else if (shared) {
        const read: Reader<T> = ({ gameInLink }, game) => gameInLink(game, shared.packed);
        await this.#open('That link', read, shared.replay);
      } else if (save !== undefined) await this.resume(save);
      else if (order) await this.start(order);
    } catch (error) {
      if (!(error instanceof BadAddress)) throw error;
      this.notice = `This link cannot start a game. ${error.message}`;
    }
  }

  prefer(change: Partial<Preferences>): void {
    if (change.pace ?? change.racePace) {
      this.addressPace = undefined;
      this.save();
    }
    this.preferences = { ...this.preferences, ...change };
    changePreferences(change);
  }

  /** An order with a guest in it opens a room, unless it is for a room that is open already. */
  async start(
    { variant: chosen, seats: ordered, seed }: Order,
    room?: HostedRoom<T>,
  ): Promise<void> {
    const { game } = this.look;
    const guests = ordered.flatMap(({ kind }, seat) => (kind === 'guest' ? [seat] : []));
    if (guests.length > 0) {
      room = await (await loadRooms()).open(this, guests);
      if (!room) return scrollTo(0, 0);
    }
    const seats = ordered.map(
      ({ name, kind }) => ({ name, kind: kind === 'guest' ? 'human' : kind }) as const,
    );
    const { box, problem } = await loadStoredBox(this.look);
    const { components, fromBox } = box;
    const variant = currentVariant(game, chosen);
    const setup = { variant, seats, components, ...(fromBox.length > 0 && { fromBox }) };
    const match = startMatch(game, {
      ...setup,
      ...(seed === undefined ? freshSeed(!!room) : { seed }),
    });
    const slot = seed === undefined || room ? new Slot() : Slot.for(toSave(game, match, 0));
    this.#sit(match, slot, room);
    this.save();
    this.notice ??= problem;
  }

  rematch(): void {
    if (this.room) this.room.rematch();
    else this.dealAgain();
  }

  /** A new game for the same seats, from a fresh seed. */
  dealAgain(room?: HostedRoom<T>): void {
    if (!this.session) return;
    const { variant, seats } = this.session.setup;
    void this.start({ variant, seats }, room);
  }

  /** Plays on from an earlier step of a game, as a game of its own. Bots stand in for other phones. */
  practise(match: Match<T>): void {
    const seats = match.setup.seats.map(({ name, kind }, seat) => {
      const isAbsent = kind === 'human' && !this.session?.people.includes(seat);
      return { name, kind: isAbsent ? 'coach' : kind } as const;
    });
    this.#sit({ ...match, setup: { ...match.setup, seats } }, new Slot());
    this.save();
  }

  import(file: File): Promise<void> {
    return this.#open(file.name, ({ gameInFile }, game) => gameInFile(game, file));
  }

  async resume(id: string): Promise<void> {
    const [{ fromSave }, game] = await loadOrRetry('That saved game', () =>
      Promise.all([import('#machines/core/save.ts'), this.look.loadGame()]),
    );
    const key = roomKey(game.slug, id);
    const rooms = store.read(key) || kept().room?.key === key ? await loadRooms() : undefined;
    try {
      const unsaved = keptSave(id);
      if (unsaved) {
        this.#sit(fromSave(game, unsaved).match, Slot.for(unsaved), rooms?.reopen(this, id));
        return this.save();
      }
      const found = findSave(game.slug, id);
      if (!found) {
        this.notice =
          'That saved game is not in this browser. Saves stay on the device that made them.';
        return;
      }
      if (!found.save) throw new Unreadable(found.problem);
      const { match, replayed } = fromSave(game, found.save);
      // A game that loses its history is saved anew, which leaves the old save whole.
      this.#sit(match, new Slot(replayed ? found : undefined), rooms?.reopen(this, id));
      if (!replayed) this.notice = NOT_REPLAYED;
      this.#point(id);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      this.notice = `That saved game cannot be opened. ${explain(error)} It has been kept as it is.`;
    }
  }

  /** Saves the game on screen now. */
  save(): void {
    this.#write?.();
  }

  saveAsFile(): void {
    if (this.session?.hasMatch) downloadSave(this.session.toSave());
  }

  /** Clears the table away. The notice, if one is given, says why. */
  leave(notice?: string): void {
    this.enter(undefined);
    this.#point();
    void this.#openBox().then(() => (this.notice ??= notice));
  }

  /** Puts away the game on screen, and any other room than this. */
  enter(room: Room | undefined): void {
    this.#saving.flush();
    if (this.room !== room) this.room?.close();
    this.room = room;
    this.session = this.notice = this.unsaved = this.#write = undefined;
    this.opensInReplay = false;
  }

  async #openBox(): Promise<void> {
    const { box, problem } = await loadStoredBox(this.look);
    this.usesOwnBox = box.fromBox.length > 0;
    this.notice = problem;
  }

  /** Opens a game from elsewhere. One that is already stored here stays one save. */
  async #open(source: string, read: Reader<T>, replay = false): Promise<void> {
    const [readers, game] = await loadOrRetry(source, () =>
      Promise.all([import('#src/share/game-link.ts'), this.look.loadGame()]),
    );
    try {
      const { match, replayed } = await read(readers, game);
      this.#saving.flush();
      const save = toSave(game, match, 0);
      const stored = replay ? undefined : saveHolding(save);
      if (stored?.save) {
        await this.resume(stored.id);
        if (movesIn(stored.save) > movesIn(save)) this.notice ??= PLAYED_ON;
        return;
      }
      this.#sit(match, Slot.for(save));
      this.opensInReplay = replay;
      if (!replay) this.save();
      if (!replayed) this.notice ??= NOT_REPLAYED;
    } catch (error) {
      this.notice = `${source} cannot be opened. ${explain(error)} Nothing here has changed.`;
    }
  }

  #sit(match: Match<T>, slot: Slot, room?: HostedRoom<T>): void {
    this.enter(room);
    const write = (): void => this.#store(session, slot, room);
    const onchange = (): void => this.#saving.do(write);
    // A program makes every move itself.
    const host = new MatchHost(this.look.game, match, this.addressPace !== 'instant');
    const session: Session<T> =
      room?.sit(host, onchange) ?? new LocalSession(this.look, this.think, host, onchange);
    this.session = session;
    this.#write = write;
    scrollTo(0, 0);
  }

  #store(session: Session<T>, slot: Slot, room?: HostedRoom<T>): void {
    const save = session.toSave();
    const outcome = saveOrKeep(slot, save);
    room?.keep(slot.id);
    // A race hands in its last moves as its table is cleared away.
    if (session !== this.session) return;
    this.unsaved = outcome === 'full' || outcome === 'blocked' ? outcome : undefined;
    if (outcome === 'forked') this.notice = FORKED;
    if (!this.unsaved && save.moves.length > 0) askToPersist();
    this.#point(slot.id);
  }

  #point(save?: string): void {
    const address = location.pathname + makeAddress({ save, pace: this.addressPace });
    if (address !== location.href.slice(location.origin.length)) keep({}, address);
    noteTable(save && !this.unsaved && !this.session?.sight.result ? address : undefined);
  }
}

/** Only a room keeps its deal from other devices, so only a room's seed has a salt. */
function freshSeed(isSalted: boolean): SaltedSeed {
  const [seed = 0, ...salt] = crypto.getRandomValues(new Uint32Array(1 + SALT_WORDS));
  return isSalted ? { seed, salt } : { seed };
}
