<!--
  @component
  A frame onto a drawing that is too large for it. Zooming resizes the drawing's box, so place
  children by percentages: a 44 px button stays 44 px. `var(--unit)` is the length of one of the
  drawing's units. Set the frame's height with `--frame-height`.
-->
<script lang="ts">
  import { onMount, untrack, type Snippet } from 'svelte';
  import { cubicInOut } from 'svelte/easing';
  import Whole from '~icons/lucide/scan';
  import ZoomIn from '~icons/lucide/zoom-in';
  import ZoomOut from '~icons/lucide/zoom-out';
  import { AfterPaint } from './after-paint.ts';
  import { between, clamp, including, zoomToFit } from './camera.ts';
  import type { Camera, Focus, Point, Size } from './camera.ts';
  import { gestures } from './gestures.ts';

  interface Props extends Size {
    label: string;
    /** Followed whenever its values change. The frame zooms out as far as its size needs. */
    focus: Focus;
    /** Pixels to a unit until the reader zooms. A drawing with room to spare grows to fill it. */
    scale?: number;
    tempo?: number;
    children: Snippet;
    /** Shown beside the zoom buttons. */
    tools?: Snippet;
    /** Whether a button zooms out to the whole drawing. */
    offersWhole?: boolean;
  }

  const {
    width,
    height,
    label,
    focus,
    scale = 1,
    tempo = 1,
    children,
    tools,
    offersWhole = true,
  }: Props = $props();

  const ZOOMS = [
    { name: 'Zoom out', Icon: ZoomOut, factor: 1 / 1.4 },
    { name: 'Zoom in', Icon: ZoomIn, factor: 1.4 },
  ];
  const GLIDE = 500;
  /** Pixels between the middle of a control and the frame's edge. */
  const MARGIN = 32;

  let frame: HTMLElement;
  let stage: HTMLElement;
  let chosenZoom: number | undefined;
  /** Kept, not measured: a zoom that is off by a hair would lay the whole drawing out again. */
  let shownZoom = untrack(() => scale);
  /** Where a glide is heading. */
  let goal: Camera | undefined;
  let animation = 0;
  /** The size on screen, which lags the props until the page is updated. */
  let drawn = untrack(() => ({ width, height }));

  const frameSize = (): Size => ({ width: frame.clientWidth, height: frame.clientHeight });
  const wholeZoom = (): number => zoomToFit({ width, height }, frameSize());
  const allowed = (zoom: number): number => clamp(zoom, Math.min(wholeZoom(), scale), scale * 3);

  function middleOf(element: Element): Point {
    const box = element.getBoundingClientRect();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  /** The point of the drawing under a point of the screen, and the present zoom. */
  function under({ x, y }: Point): Camera {
    const box = stage.getBoundingClientRect();
    return { x: (x - box.x) / shownZoom, y: (y - box.y) / shownZoom, zoom: shownZoom };
  }

  function show({ x, y, zoom }: Camera): void {
    shownZoom = zoom;
    stage.style.setProperty('--unit', `${zoom}px`);
    frame.scrollTo(x * zoom - frame.clientWidth / 2, y * zoom - frame.clientHeight / 2);
  }

  function stopGliding(): void {
    cancelAnimationFrame(animation);
    goal = undefined;
  }

  function glide(to: Camera, duration = GLIDE * tempo): void {
    const [from, start] = [under(middleOf(frame)), performance.now()];
    const step = (): void => {
      const share = duration > 0 ? Math.min(1, (performance.now() - start) / duration) : 1;
      show(share < 1 ? between(from, to, cubicInOut(share)) : to);
      goal = share < 1 ? to : undefined;
      if (goal) animation = requestAnimationFrame(step);
    };
    stopGliding();
    step();
  }

  function withSuggestion(camera: Camera): Camera {
    const suggested = stage.querySelector('[data-suggested]');
    return suggested ? including(camera, under(middleOf(suggested)), frameSize(), MARGIN) : camera;
  }

  function follow(duration?: number): void {
    if (!frame?.clientWidth) return;
    const usual = chosenZoom ?? Math.max(scale, wholeZoom());
    const zoom = allowed(Math.min(usual, zoomToFit(focus, frameSize())));
    glide(withSuggestion({ x: focus.x, y: focus.y, zoom }), duration);
  }

  function zoomBy(factor: number, at = middleOf(frame), duration = 0): void {
    const [fixed, middle] = [under(at), middleOf(frame)];
    const zoom = (chosenZoom = allowed(fixed.zoom * factor));
    const [x, y] = [fixed.x + (middle.x - at.x) / zoom, fixed.y + (middle.y - at.y) / zoom];
    glide({ x, y, zoom }, duration);
  }

  function toggleWhole(): void {
    const zoom = allowed(wholeZoom());
    chosenZoom = undefined;
    if (under(middleOf(frame)).zoom < zoom * 1.02) follow();
    else glide({ x: width / 2, y: height / 2, zoom });
  }

  /** A browser takes no account of the bars that may be stuck over the foot of the frame. */
  function onfocusin({ target, currentTarget }: FocusEvent & { currentTarget: Element }): void {
    if (target instanceof Element && target.matches(':focus-visible')) {
      currentTarget.scrollIntoView({ block: 'nearest' });
    }
  }

  // A drawing that changes size does so about its middle, and the frame holds its place.
  let held: Camera | undefined;
  $effect.pre(() => {
    if (width === drawn.width && height === drawn.height) return;
    const { x, y, zoom } = under(middleOf(frame));
    held = { x: x + (width - drawn.width) / 2, y: y + (height - drawn.height) / 2, zoom };
    drawn = { width, height };
  });

  const followed = $derived(
    [focus.x, focus.y, focus.width, focus.height, width, height, scale].join(),
  );
  const following = new AfterPaint();
  $effect(() => {
    if (held) show(held);
    held = undefined;
    if (followed) untrack(() => following.do(follow));
  });

  onMount(() => {
    // The observer's first call can come after the drawing has been placed at its starting scale.
    follow(0);
    const resizes = new ResizeObserver(() => follow(0));
    const suggestions = new MutationObserver(() => {
      if (!stage.querySelector('[data-suggested]')) return;
      const camera = goal ?? under(middleOf(frame));
      const next = withSuggestion(camera);
      if (next.x !== camera.x || next.y !== camera.y) glide(next);
    });
    resizes.observe(frame);
    suggestions.observe(stage, {
      subtree: true,
      childList: true,
      attributeFilter: ['data-suggested'],
    });
    return () => {
      resizes.disconnect();
      suggestions.disconnect();
      stopGliding();
    };
  });
</script>

<div class="pan-zoom" style:--width={width} style:--height={height} {onfocusin}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the arrow keys scroll it) -->
  <div
    class="frame"
    role="group"
    aria-label={label}
    tabindex="0"
    bind:this={frame}
    {@attach gestures(zoomBy, stopGliding)}
  >
    <div
      class="stage"
      style:--unit="{untrack(() => scale)}px"
      style:width="calc({width} * var(--unit))"
      style:height="calc({height} * var(--unit))"
      bind:this={stage}
    >
      {@render children()}
    </div>
  </div>
  <div class="tools">{@render tools?.()}</div>
  {#each ZOOMS as { name, Icon, factor } (name)}
    <button
      class="button quiet"
      aria-label={name}
      data-repeats
      onclick={() => zoomBy(factor, undefined, 200 * tempo)}
    >
      <Icon />
    </button>
  {/each}
  {#if offersWhole}
    <button class="button quiet" aria-label="Whole board, or back" onclick={toggleWhole}>
      <Whole />
    </button>
  {/if}
</div>

<style>
  .pan-zoom {
    display: grid;
    grid-template-columns: minmax(0, 1fr) repeat(3, auto);
    align-items: center;
  }

  /* The browser does the panning: a drag is then no tap, and a focused child comes into view. */
  .frame {
    display: flex;
    grid-column: 1 / -1;
    height: var(--frame-height, 24rem);
    overflow: auto;
    overflow-anchor: none;
    overscroll-behavior-x: contain;
    scroll-padding: 1.5rem;
    scrollbar-width: none;
    border-radius: var(--radius);
    background: var(--frame-background, var(--sunk));
    cursor: grab;
    touch-action: pan-x pan-y;
    user-select: none;
  }

  .stage {
    position: relative;
    flex: none;
    margin: auto;
    isolation: isolate;
  }

  /* Shapes scale with their viewBox, so a zoom need not restyle them. */
  .stage :global(svg > *) {
    --unit: 0;
  }

  /* Large text on a phone. */
  @container (max-width: 15.5rem) {
    .tools {
      grid-column: 1 / -1;
    }

    .tools + button {
      grid-column: 2;
    }
  }
</style>
