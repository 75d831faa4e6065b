<!-- @component A game's drawing, with nothing to tap and nothing that moves. -->
<script lang="ts" generics="T extends GameTypes">
  import type { GameTypes } from '#machines/core/game.ts';
  import type { SeatSight } from '#machines/core/host/sight.ts';
  import type { Look } from '#src/play/look.ts';
  import { Controls } from '#src/play/table/controls.ts';
  import Surface from '#src/play/table/Surface.svelte';
  import type { Figure } from './teaching.ts';

  interface Props {
    look: Look<T>;
    sight: SeatSight<T>;
    still: Pick<Figure<T>, 'names' | 'part' | 'window' | 'hints'>;
  }

  const { look, sight, still }: Props = $props();
  const { names, part, hints = false } = $derived(still);
  const { legal, awaited } = $derived(sight);
  const controls = $derived(
    new Controls<T>({
      seat: legal.length > 0 ? awaited[0] : undefined,
      legal,
      attempt: () => undefined,
    }),
  );
</script>

<div
  class="still"
  inert
  style:--window-x={still.window?.[0]}
  style:--window-y={still.window?.[1]}
  style:--window-width={still.window?.[2]}
  style:--window-height={still.window?.[3]}
>
  <Surface
    look={part ? { ...look, Table: part } : look}
    {sight}
    {names}
    {controls}
    {hints}
    tempo={0}
  />
</div>

<style>
  .still {
    isolation: isolate;
    print-color-adjust: exact;
  }

  .still :global(:is(*, ::before, ::after)) {
    animation-delay: 0s !important;
    animation-duration: 0s !important;
  }

  /* A map cannot pan without a script, so it is fitted to the width and cut to its window. */
  .still :global(.pan-zoom > :not(.frame)) {
    display: none;
  }

  .still :global(.pan-zoom > .frame) {
    display: block;
    container-type: inline-size;
    height: auto;
    aspect-ratio: var(--window-width, var(--width)) / var(--window-height, var(--height));
    overflow: clip;
    min-height: 0;
  }

  .still :global(.pan-zoom > .frame > .stage) {
    --unit: calc(100cqw / var(--window-width, var(--width))) !important;
    margin: calc(var(--window-y, 0) * var(--unit) * -1) 0 0
      calc(var(--window-x, 0) * var(--unit) * -1);
  }
</style>
