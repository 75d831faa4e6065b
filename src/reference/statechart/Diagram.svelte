<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import { around } from '#src/play/table/camera.ts';
  import PanZoom from '#src/play/table/PanZoom.svelte';
  import { routes } from '#src/site/site.ts';
  import Chart from './Chart.svelte';
  import type { Drawing } from './drawing.ts';
  import Exits from './Exits.svelte';
  import { whereabouts } from './whereabouts.ts';

  interface Props {
    game: string;
    /** The ids of the active states, now and before the latest move. */
    at: readonly string[];
    before?: readonly string[];
  }

  const { game, at, before = [] }: Props = $props();
  const fetchChart = (): Promise<Drawing> =>
    fetch(routes.statechart(game), { signal: AbortSignal.timeout(20_000) }).then((response) =>
      response.json(),
    );
  let fetched = $derived(fetchChart());

  /** The states being read: the active ones, until the reader follows an arrow. */
  let reading = $derived(at);
  let exits = $state<HTMLElement>();

  /** The button that was pressed goes away, so the keyboard's place moves to its list. */
  function read(ids: readonly string[]): void {
    reading = ids;
    exits?.focus({ preventScroll: true });
  }
</script>

{#await fetched}
  <p class="muted small">Fetching the chart…</p>
{:then drawing}
  {const { boxes, width, height } = $derived(drawing)}
  {const shown = $derived(boxes.filter(({ id, kind }) => kind !== 'group' && reading.includes(id)))}
  {const ahead = $derived(shown.flatMap((box) => box.exits.map(({ to }) => to)))}
  <div class="stack">
    <p class="muted small">
      The machine that runs this game is now in <b>{whereabouts(boxes, at)}</b>. Play waits in solid
      states and goes straight through dashed ones. Tap a state to see where it leads.
    </p>
    <div class="stack exits" tabindex="-1" bind:this={exits}>
      {#each shown as box (box.id)}
        <Exits {box} {boxes} active={at.includes(box.id)} onfollow={(id) => read([id])} />
      {/each}
    </div>
    <PanZoom
      {width}
      {height}
      label="The whole statechart"
      focus={around([...shown, ...boxes.filter(({ id }) => ahead.includes(id))], 70)}
      tempo={prefersReducedMotion.current ? 0 : 1}
    >
      <Chart {drawing} {at} {before} shown={shown.map(({ id }) => id)} />
      {#snippet tools()}
        {#if shown.some(({ id }) => !at.includes(id))}
          <button class="button quiet" onclick={() => read(at)}>Back to now</button>
        {/if}
      {/snippet}
    </PanZoom>
  </div>
{:catch}
  <p class="notice bad row">
    The chart could not be fetched.
    <button class="button" onclick={() => (fetched = fetchChart())}>Try again</button>
  </p>
{/await}

<style>
  .stack {
    --gap: 0.6rem;
    --frame-height: 19rem;
    --frame-background: var(--card);
  }

  .exits {
    outline: 0;
  }
</style>
