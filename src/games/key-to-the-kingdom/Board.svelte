<script lang="ts">
  import type { Snippet } from 'svelte';
  import { nth } from '#machines/core/lists.ts';
  import { atlasOf } from '#machines/key-to-the-kingdom/atlas.ts';
  import type { Hazard } from '#machines/key-to-the-kingdom/components.ts';
  import { kingSpace } from '#machines/key-to-the-kingdom/demon-king.ts';
  import type { KeyGame } from '#machines/key-to-the-kingdom/game.ts';
  import { COLUMN, isInside, REVERSE, START, WORLDS } from '#machines/key-to-the-kingdom/pieces.ts';
  import { current } from '#machines/key-to-the-kingdom/state.ts';
  import type { TableProps } from '#src/play/look.ts';
  import { around, clamp, zoomToFit, type Focus, type Point } from '#src/play/table/camera.ts';
  import PanZoom from '#src/play/table/PanZoom.svelte';
  import type { Attention } from './attention.ts';
  import Figures from './Figures.svelte';
  import { distance, layoutOf, OPEN_WIDTH, WORLD } from './geometry.ts';
  import type { LateParts } from './Table.svelte';
  import { TIME, walkTime } from './timing.ts';
  import WorldMap from './WorldMap.svelte';

  interface Props extends TableProps<KeyGame> {
    parts: LateParts | undefined;
    attention: Attention;
    tray: Snippet;
    /** Laid over the board. */
    card?: Snippet;
    /** The card is only being read, so the board stays as the reader has it. */
    steady: boolean;
    /** Otherwise a game's show folds it across the whole screen, and hides the change. */
    foldsInPlace?: boolean;
    /** Told of each tap on the map, with the hazard whose picture was hit. */
    read: (hazard?: Hazard) => void;
  }

  const props: Props = $props();
  const { view, names, latest, controls, tempo, parts, attention } = $derived(props);
  const { tray, card, steady, foldsInPlace, read } = $derived(props);

  /** The least pixels to a unit, at which a phone shows one whole World across. */
  const SCALE = 0.7;
  /** Table showing round the board, in its units. */
  const RIM = 32;

  let frame = $state({ width: 0, height: 0 });
  let sheet: HTMLElement;

  /** A frame that can show the whole closed board does so. */
  const closedFit = $derived(
    zoomToFit({ width: OPEN_WIDTH / 2 + 2 * RIM, height: WORLD.height + 2 * RIM }, frame),
  );
  const scale = $derived(Math.max(closedFit, SCALE));
  const atlas = $derived(atlasOf(view));
  const layout = $derived(layoutOf(view.components));
  const pins = $derived(parts?.pinsFor(view, names) ?? []);
  const folds = $derived(tempo > 0 && latest.some(({ type }) => type === 'folded'));

  /** A fold is shown in beats. A further move cuts them short. */
  let beat = $derived<'dive' | 'pullBack' | 'fold' | 'watch'>(
    latest.length > 0 && folds ? 'dive' : 'watch',
  );

  $effect(() => {
    if (!folds) return;
    const dived = walkTime(latest);
    const pulled = dived + TIME.pullBack;
    const cues: [typeof beat, number][] = foldsInPlace
      ? [
          ['pullBack', dived],
          ['fold', pulled],
          ['watch', pulled + TIME.fold],
        ]
      : [['watch', pulled]];
    const timers = cues.map(([next, after]) => setTimeout(() => (beat = next), after * tempo));
    return () => timers.forEach(clearTimeout);
  });

  const beforeFold = $derived(beat === 'dive' || beat === 'pullBack');
  const folding = $derived(beat === 'pullBack' || beat === 'fold');
  const open = $derived(view.open !== beforeFold);
  const width = $derived(open || folding ? OPEN_WIDTH : OPEN_WIDTH / 2);
  const worlds = $derived(WORLDS.filter((world) => folding || isInside(world) === open));

  function subjects(): Point[] {
    const placeOf = (seat: number): Point => layout.at(nth(view.adventurers, seat).place);
    const walk = latest.find((event) => event.type === 'walked');
    const fold = latest.find((event) => event.type === 'folded');
    const caught = latest
      .filter(({ type }) => type === 'captured')
      .map(({ seat }) => placeOf(seat));
    const king = kingSpace(view);
    if (beat === 'dive' && fold) return [layout.at(walk?.from ?? fold.from), layout.at(fold.from)];
    if (pins.length > 0) return [layout.at(current(view).place), ...pins.map(({ at }) => at)];
    if (view.phase === 'over' && !view.open) return [layout.at(START)];
    const isAsked = controls.turn.legal.length > 0;
    if (king && caught.length > 0 && !isAsked) return [layout.at(king.id), ...caught];
    return [placeOf(attention.seat)];
  }

  const inView = $derived(around(subjects(), 62));
  /** The card lies on whichever half of the frame the action is not. */
  const cardOnTop = $derived(inView.y > 0.5 * WORLD.height);
  const focus = $derived.by((): Focus => {
    const whole = { x: OPEN_WIDTH / 2, y: WORLD.height / 2, width: OPEN_WIDTH + 2 * RIM };
    const area = folding ? whole : inView;
    const x = area.x + RIM - (OPEN_WIDTH - width) / 2;
    return {
      ...area,
      x,
      y: area.y + RIM + (card && !steady && !folding ? (cardOnTop ? -85 : 85) : 0),
    };
  });
  const zoom = $derived(Math.min(scale, zoomToFit(focus, frame)) || scale);
  /** What keeps the map's smallest lettering, of 13 units, at 12 px. */
  const lettering = $derived(frame.width ? clamp(Math.ceil(120 / 13 / zoom) / 10, 1, 1.8) : 1);

  /** A tap on any space tries to go there, and is answered with the rule if it cannot. */
  function tap({ clientX, clientY, target }: MouseEvent): void {
    if ((target as Element).closest('button')) return;
    const box = sheet.getBoundingClientRect();
    const unit = box.width / OPEN_WIDTH;
    const point = { x: (clientX - box.x) / unit, y: (clientY - box.y) / unit };
    const space = [...atlas.spaces.values()].find(
      ({ id, world, kind }) =>
        isInside(world) === view.open &&
        distance(layout.at(id), point) < (kind === 'location' || kind === 'whirlpool' ? 38 : 19),
    );
    const isHit = (hazard: Hazard): boolean =>
      isInside(atlas.at(hazard.ends[0]).world) === view.open &&
      distance(layout.middleOf(hazard), point) < 55;
    read(space ? undefined : view.components.hazards.find(isHit));
    if (!space || controls.turn.seat === undefined) return;
    const move = { type: 'move', to: space.id } as const;
    const fight = controls
      .offered('fight')
      .find(
        ({ to }) =>
          to === space.id || (space.kind === 'location' && atlas.at(to).world === space.world),
      );
    controls.turn.attempt(controls.can(move) ? move : (fight ?? move));
  }
</script>

<div class="board">
  <PanZoom
    label="The Kingdom, {view.open ? 'open' : 'closed'}"
    width={width + 2 * RIM}
    height={WORLD.height + 2 * RIM}
    {scale}
    tools={tray}
    offersWhole={false}
    {focus}
    {tempo}
  >
    <div class="cloth">
      <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions (every legal move has a button) -->
      <div
        class={['sheet', { folding }]}
        style:--fold="{TIME.fold * tempo}ms"
        style:--lettering={lettering}
        bind:this={sheet}
        onclick={tap}
      >
        {#each worlds as world (world)}
          <div
            class={['world', world, { flap: REVERSE[world], away: isInside(world) !== open }]}
            style:left="{25 * COLUMN[world]}%"
          >
            <WorldMap
              components={view.components}
              {world}
              bridge={view.bridge}
              guarded={view.guarded.includes(world)}
            />
          </div>
        {/each}
        {#if beat !== 'fold'}
          {#key open}<Figures {view} {latest} {beforeFold} {pins} {tempo} />{/key}
        {/if}
        {#if parts}<parts.Pins {view} {pins} {controls} side={45 / zoom} />{/if}
      </div>
    </div>
  </PanZoom>
  <div
    class={['over', { top: card ? cardOnTop : inView.y < 0.3 * WORLD.height }]}
    data-focus
    bind:clientWidth={frame.width}
    bind:clientHeight={frame.height}
  >
    {#key latest}
      {#if parts}
        <parts.News
          latest={beforeFold || folding ? [] : latest}
          {names}
          withVerdict={!attention.trial}
          brief={pins.length > 0 || controls.can({ type: 'throw' })}
        />
      {/if}
    {/key}
    {@render card?.()}
  </div>
</div>

<style>
  .board {
    --frame-background:
      repeating-linear-gradient(#0000 0 70px, #0005 70px 72px, #fff1 72px 73px),
      repeating-linear-gradient(179deg, #0000 0 5px, #00000014 7px, #0000 9px 14px, #ffffff08 17px),
      light-dark(#5b3a24, #1d140f);
    position: relative;
  }

  .cloth {
    position: absolute;
    inset: 0;
    overflow: clip;
  }

  .sheet {
    position: absolute;
    top: 50%;
    left: 50%;
    width: calc(1920 * var(--unit));
    height: calc(600 * var(--unit));
    perspective: calc(3600 * var(--unit));
    translate: -50% -50%;
  }

  .world {
    position: absolute;
    width: 25%;
    height: 100%;
    background: #b5ad8c;
    box-shadow: 0 calc(5 * var(--unit)) 0 #0007;
  }

  /* The crease between sections, and a lower light at night. */
  .world::after {
    position: absolute;
    inset: 0;
    background: light-dark(transparent, #160c2a1c);
    box-shadow: inset 0 0 calc(14 * var(--unit)) #2a160966;
    content: '';
  }

  .folding .flap {
    z-index: 1;
    backface-visibility: hidden;
    transition: rotate var(--fold) ease-in-out;
    rotate: y 0deg;
  }

  .banshee,
  .island {
    --turn: -180deg;
    transform-origin: left;
  }

  .ice,
  .temple {
    --turn: 180deg;
    transform-origin: right;
  }

  .folding .flap.away {
    rotate: y var(--turn);
  }

  .over {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: space-between;
    padding: 0.4rem;
    pointer-events: none;
  }

  .top {
    flex-direction: column-reverse;
  }
</style>
