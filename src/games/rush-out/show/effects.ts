// Effects are laid on the table itself. They take no taps, and play to their end whoever moves next.
import { mount, unmount, type Component } from 'svelte';
import type { Seat } from '#machines/core/game.ts';
import { nth } from '#machines/core/lists.ts';
import { homeOf, ROWS, spacesAt } from '#machines/rush-out/places.ts';
import type { Event, Place } from '#machines/rush-out/state.ts';
import type { View } from '#machines/rush-out/view.ts';
import { artOf, CAST, Dragon, type Picture } from '../art.ts';
import Burst from './Burst.svelte';
import Cube from './Cube.svelte';
import DoneCard from './DoneCard.svelte';
import Flare from './Flare.svelte';
import { completionTime, isRace, snapTime, tumbleTime } from './pacing.ts';

export interface Stagehand {
  readonly table: Element;
  readonly view: View;
  readonly latest: readonly Event[];
  readonly tempo: number;
}

type Of<Type extends Event['type']> = Extract<Event, { type: Type }>;

const at = (place: Place): string => `[data-place="${place}"]`;
const find = ({ table }: Stagehand, selector: string): HTMLElement | null =>
  table.querySelector(selector);

/** The way from the middle of one element to the middle of another, as a CSS translation. */
function between(from: Element, to: Element): string {
  const [a, b] = [from.getBoundingClientRect(), to.getBoundingClientRect()];
  const x = b.left + b.width / 2 - a.left - a.width / 2;
  return `${x}px ${b.top + b.height / 2 - a.top - a.height / 2}px`;
}

/** Lays a component over an element for a while. It is timed by `--duration` and `--delay`. */
function lay<Props extends Record<string, unknown>>(
  { table, tempo }: Stagehand,
  over: Element | null,
  [delay, duration]: readonly [number, number],
  Effect: Component<Props>,
  props: Props,
): void {
  if (!over) return;
  const [box, frame] = [over.getBoundingClientRect(), table.getBoundingClientRect()];
  const target = table.appendChild(document.createElement('div'));
  target.ariaHidden = 'true';
  target.dataset.effect = '';
  target.style.cssText = `position: absolute; z-index: 2; pointer-events: none;
    left: ${box.left - frame.left}px; top: ${box.top - frame.top}px;
    width: ${box.width}px; height: ${box.height}px; --width: ${box.width}px;
    --delay: ${delay * tempo}ms; --duration: ${duration * tempo}ms`;
  const effect = mount(Effect, { target, props });
  setTimeout(() => (void unmount(effect), target.remove()), (delay + duration) * tempo);
}

function burst(stage: Stagehand, over: string, Art: Picture, colour: string, delay = 0): void {
  const time = [delay, isRace(stage.view) ? 450 : 800] as const;
  lay(stage, find(stage, over), time, Burst, { Art, colour });
}

/** A die is looked for in its owner's tray, and then on their mat. */
function dieOf(stage: Stagehand, seat: Seat, index: number): HTMLElement | null {
  const die = `[data-die="${seat}-${index}"]`;
  return find(stage, `.tray ${die}`) ?? find(stage, die) ?? find(stage, at(homeOf(seat)));
}

function tumble(stage: Stagehand, { seat, dice, faces }: Of<'rolled'>): void {
  // A slow pace is for the bots, and must not slow the reading of one's own dice.
  const brisk = { ...stage, tempo: Math.min(stage.tempo, 1) };
  dice.forEach((index, order) => {
    const die = find(stage, `.tray [data-die="${seat}-${index}"]`);
    if (!die) return;
    const duration = tumbleTime(stage.view) * (1 - 0.07 * (dice.length - 1 - order));
    die.getAnimations().forEach((flat) => flat.cancel());
    lay(brisk, die, [0, duration], Cube, { seat, face: nth(faces, order), spin: index });
    die.animate({ opacity: [0, 0] }, duration * brisk.tempo);
  });
}

function snap(stage: Stagehand, { seat, as, site }: Of<'placed'>): void {
  const { view, tempo } = stage;
  const { pieces, location } = nth(view.players, seat);
  if (location !== site.place) return;
  // A piece takes the first free space that shows its symbol, so it is the owner's last such piece.
  const space = spacesAt(view, location).findLastIndex(
    (face, each) => face === as && pieces.some((piece) => piece.space === each),
  );
  const socket = find(stage, `${at(location)} .space:nth-child(${space + 1})`);
  const from = dieOf(
    stage,
    seat,
    pieces.findIndex((piece) => piece.space === space),
  );
  const cover = socket?.querySelector('.cover');
  if (!socket || !cover || !from) return;
  const duration = snapTime(view) * Math.min(tempo, 1);
  cover.getAnimations().forEach((landing) => landing.cancel());
  // Apart, because a browser cannot move a thing off the main thread if `z-index` is among the changes.
  cover.animate({ zIndex: [3, 3] }, duration);
  cover.animate(
    {
      translate: [between(socket, from), '0 0'],
      scale: [1.5, 1.6, 1],
      rotate: ['-70deg', '0deg'],
    },
    { duration, easing: 'ease-in' },
  );
  socket.animate(
    { boxShadow: ['0 0 0 0 #fff', '0 0 0 12px #fff0'], scale: [0.85, 1] },
    { delay: duration, duration: 260 },
  );
}

/** What a completed card flies at: whatever its Spell hits, or else its own side's deck. */
function targetOf({ latest }: Stagehand, { side }: Of<'completed'>): string {
  for (const event of latest) {
    if (event.type === 'blownOff') return at(event.site.place);
    if (event.type === 'cursed') return '.dungeon .pile';
    if (event.type === 'dragonAdvanced' && event.site) return at(event.site.place);
  }
  return `${side === 'heroes' ? '.dungeon' : '.lair'} .pile`;
}

function complete(stage: Stagehand, event: Of<'completed'>): void {
  const { view, latest } = stage;
  const { place, card } = event.site;
  const target = targetOf(stage, event);
  const [from, to] = [find(stage, at(place)), find(stage, target)];
  const seat = latest.find((each) => each.type === 'placed')?.seat;
  if (!card || !from || !to || seat === undefined) return;
  const time = completionTime(view);
  const props = { card, seat, flight: between(from, to), isBrief: isRace(view) };
  lay(stage, from, [0, time], DoneCard, props);
  if (event.side === 'sorcerer' && !target.startsWith('.lair')) {
    burst(stage, target, ...artOf(card), time * 0.85);
  }
}

export function playEffects(stage: Stagehand): void {
  for (const event of stage.latest) {
    if (event.type === 'rolled') tumble(stage, event);
    else if (event.type === 'placed') snap(stage, event);
    else if (event.type === 'completed') complete(stage, event);
    else if (event.type === 'activated') {
      const { Familiar, colour } = nth(CAST, event.seat);
      burst(stage, at(homeOf(event.seat)), Familiar, colour);
    } else if (event.type === 'dragonPushed' && event.moved) {
      burst(stage, at(nth(ROWS.heroes, stage.view.dragon)), Dragon, '#1c66c4');
    } else if (event.type === 'dragonAdvanced') {
      lay(stage, find(stage, '.dungeon'), [0, 1300], Flare, {});
    }
  }
}
