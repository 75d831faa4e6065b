import type { Seat } from '#machines/core/game.ts';
import type {
  Colour,
  Direction,
  Face,
  Penalty,
  Power,
  QuestId,
  Spirit,
  Supply,
  Tile,
} from './pieces.ts';
import type { Outcome } from './state.ts';

type Of<Type extends string, Fields = unknown> = Readonly<{ type: Type } & Fields>;
type Elf = 'Oberon' | 'Titania';

/** An event that happens to a hero, less the hero's seat. */
export type EventDetails =
  | Of<'turn', { actions: number }>
  | Of<'moved' | 'drove' | 'sealed' | 'trapSet', { tile: Tile }>
  | Of<'healed' | 'hurt' | 'coins' | 'paid', { amount: number }>
  | Of<'got' | 'lost' | 'upgraded' | 'wore' | 'drank' | 'used', { item: string }>
  | Of<'gave', { to: Seat; item: string }>
  | Of<'wished' | 'rerolled' | 'changed', { faces: readonly Face[] }>
  | Of<'built' | 'stunned' | 'retreated' | 'noSpirit'>
  | Of<'fought' | 'defeated' | 'trophy', { enemy: string }>
  | Of<'rolled', { clash: number; attacks: number; against: number }>
  | Of<'clashed', { enemy: string; dealt: number; taken: number }>
  | Of<'hired' | 'freed', { spirit: Spirit }>
  | Of<'called' | 'named', { spirit: Spirit; name: string }>
  | Of<'loaded', { colour: Colour }>
  | Of<'supplied', { supply: Supply }>;

/** What the log records. Enemies and items are given by name. */
export type Event =
  | (EventDetails & { readonly seat: Seat })
  | Of<'began', { quest: QuestId }>
  | Of<'laidOut', { map: string }>
  | Of<'joined', { who: Elf | 'The cruel hunters' }>
  | Of<'appeared' | 'marched' | 'shoved', { enemy: string; tile: Tile | null }>
  | Of<'hindered', { penalty: Penalty }>
  | Of<'struck', { by: string; enemy: string; amount: number }>
  | Of<'fell' | 'discarded', { enemy: string }>
  | Of<'wallsBroken', { enemy: string; amount: number }>
  | Of<'moon', { space: 'start' | 'refill' | 'heal' | 'black' }>
  | Of<'setUp' | 'march'>
  | Of<'walked', { who: Elf; steps: number }>
  | Of<'changedForm', { colours: readonly Colour[]; black: number; purple: number }>
  | Of<
      'lashed',
      {
        effect: 'spitting' | 'thunder' | 'deceit' | 'ally';
        direction?: Direction;
        tiles: readonly number[];
      }
    >
  | Of<'fed', { colour: Colour; enemy: string }>
  | Of<'charged' | 'drained', { colour: Colour; level: number }>
  | Of<'power', { power: Power; strength: number }>
  | Of<'ended', { cause: Outcome['cause'] }>;
