<!-- @component What the latest move did to anyone, shown over the board. The log speaks it. -->
<script lang="ts">
  import type { Event } from '#machines/key-to-the-kingdom/state.ts';
  import { SEAT_COLOURS } from './art.ts';
  import Icon from './Icon.svelte';
  import { narrate } from './narrate.ts';
  import { newsIcon, verdictIcon } from './news.ts';

  interface Props {
    latest: readonly Event[];
    names: readonly string[];
    /** Whether to tell how a fight or a crossing ended, since its card is not on show. */
    withVerdict: boolean;
    /** It gets out of the way of markers. */
    brief: boolean;
  }

  const MOST = 3;

  const { latest, names, withVerdict, brief }: Props = $props();
  const items = $derived(
    latest.flatMap((event) => {
      const icon = newsIcon(event) ?? (withVerdict ? verdictIcon(event) : undefined);
      return icon ? [{ event, icon }] : [];
    }),
  );
</script>

<div class={{ brief }} aria-hidden="true">
  {#each items.slice(-MOST) as { event, icon } (event)}
    <p style:--seat={SEAT_COLOURS[event.seat]}>
      <span><Icon name={icon} /></span>{narrate(event, names)}
    </p>
  {/each}
</div>

<style>
  div {
    display: grid;
    align-content: start;
    justify-items: center;
    gap: 0.2rem;
    overflow: hidden;
  }

  .brief {
    animation: leave 1ms 3s forwards;
  }

  p {
    display: flex;
    align-items: center;
    gap: 0.45rem;
    max-width: 30rem;
    padding: 0.2rem 0.8rem 0.2rem 0.25rem;
    border: 1px solid #ffd04d;
    border-radius: 1.2rem;
    background: #1c1622;
    color: #fff4d6;
    font-size: 0.84rem;
    font-weight: 700;
    line-height: 1.15;
    animation: arrive calc(var(--tempo) * 300ms) ease-out;
  }

  span {
    display: flex;
    padding: 0.25rem;
    border-radius: 50%;
    background: var(--seat);
    font-size: 1.3rem;
  }

  @keyframes arrive {
    from {
      scale: 0.6;
    }
  }

  @keyframes leave {
    to {
      visibility: hidden;
    }
  }
</style>
