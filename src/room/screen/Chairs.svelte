<!-- @component Who has each seat. The host can hand one over. -->
<script lang="ts" generics="T extends GameTypes">
  import type { GameTypes, Seat } from '#machines/core/game.ts';
  import { plural } from '#machines/core/words.ts';
  import { KIND_TITLES } from '#src/play/game/titles.ts';
  import type { BaseRoom } from '../base-room.svelte.ts';
  import { HostRoom } from '../host-room.svelte.ts';
  import type { Chair } from '../protocol/messages.ts';
  import HandOver from './HandOver.svelte';

  const { room }: { room: BaseRoom<T> } = $props();
  const { chairs, watchers } = $derived(room.state ?? { chairs: [], watchers: 0 });
  let changing = $state<Seat>();

  function standingOf({ taker, away }: Chair, seat: Seat): string {
    if (room.seats.includes(seat)) return 'On this device';
    if (taker === 'host') return 'On the host’s device';
    if (taker === 'free') return 'Yet to join';
    if (taker === 'guest') return away ? 'Away' : 'On their own phone';
    return KIND_TITLES[taker];
  }
</script>

<ol class="bare" aria-label="Seats" aria-live="polite">
  {#each chairs as chair, seat (seat)}
    <li data-taker={chair.taker} data-away={chair.away || undefined}>
      <span class="dot"></span>
      <p><b>{chair.name}</b> <span class="muted small">{standingOf(chair, seat)}</span></p>
      {#if room instanceof HostRoom}
        <button
          class="button quiet"
          aria-label="Change who plays {chair.name}"
          onclick={() => (changing = seat)}
        >
          Change
        </button>
      {/if}
    </li>
  {/each}
  {#if watchers > 0}
    <li data-taker="guest">
      <span class="dot"></span>
      <p>
        <b>The shared table</b> <span class="muted small">On {plural(watchers, 'screen')}</span>
      </p>
    </li>
  {/if}
</ol>

{#if room instanceof HostRoom && changing !== undefined}
  <HandOver {room} seat={changing} onclose={() => (changing = undefined)} />
{/if}

<style>
  ol {
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--card);
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.7rem;
    min-height: 3.1rem;
    padding: 0.15rem 0.2rem 0.15rem 0.8rem;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  p {
    flex: 1;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  p span {
    display: block;
  }

  .dot {
    flex: none;
    width: 0.85rem;
    height: 0.85rem;
    border: 2px solid var(--muted);
    border-radius: 50%;
    background: var(--muted);
  }

  :is([data-taker='host'], [data-taker='guest']) .dot {
    border-color: var(--good);
    background: var(--good);
  }

  [data-taker='free'] .dot {
    border-style: dotted;
    background: none;
  }

  [data-away] .dot {
    border-color: var(--bad);
    background: none;
  }
</style>
