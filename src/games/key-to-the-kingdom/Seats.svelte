<!-- @component Every player at a glance, in a strip that leaves the board the room. -->
<script lang="ts">
  import { nth } from '#machines/core/lists.ts';
  import type { KeyGame } from '#machines/key-to-the-kingdom/game.ts';
  import { GEAR } from '#machines/key-to-the-kingdom/pieces.ts';
  import type { TableProps } from '#src/play/look.ts';
  import { SEAT_COLOURS } from './art.ts';
  import Icon from './Icon.svelte';

  const { view, names, viewer, hints, onopen }: TableProps<KeyGame> & { onopen: () => void } =
    $props();
</script>

<div class={['seats', { crowded: names.length > 3 }]} style:--seats={names.length}>
  {#each view.adventurers as { gear, holders, magic, misses, fate }, seat (seat)}
    <div
      class={['seat', { active: seat === view.active, out: fate !== 'inside' }]}
      style:--seat={nth(SEAT_COLOURS, seat)}
      data-own={seat === viewer || undefined}
      aria-hidden="true"
    >
      <span class="emblem"><Icon name={misses === null ? `seat-${seat}` : 'padlock'} /></span>
      <b>{names[seat]}</b>
      <span class="holders">
        {#if magic === 'held'}<span class="magic"><Icon name="magic" /></span>{/if}
        {#each holders as holder (holder)}
          {const card = $derived(hints || seat === viewer ? view.cards[holder] : null)}
          <span class={{ known: card }}><Icon name={card ?? 'holder'} /></span>
        {/each}
      </span>
      <span class="gear">
        {#each GEAR as each (each)}
          <span class={{ lost: !gear.includes(each) }}><Icon name={each} /></span>
        {/each}
      </span>
    </div>
  {/each}
  <button aria-label="Everyone’s cards" aria-haspopup="dialog" onclick={onopen}></button>
</div>

<style>
  .seats {
    position: relative;
    display: grid;
    grid-template-columns: repeat(var(--seats), minmax(0, 1fr));
    gap: 0.2rem 0.25rem;
  }

  button {
    position: absolute;
    inset: 0;
    border: 0;
    border-radius: 10px;
    background: none;
  }

  .seat {
    --own-inset: auto 0.3rem -0.7em auto;

    display: grid;
    grid-template-columns: auto minmax(0, 1fr) minmax(0, auto);
    align-items: center;
    gap: 2px 0.2rem;
    padding: 2px 3px;
    border: 2px solid var(--line);
    border-radius: 10px;
    background: var(--card);
  }

  .active {
    border-color: color-mix(in srgb, var(--seat), light-dark(var(--seat), #fff) 40%);
    background: color-mix(in srgb, var(--seat) 14%, var(--card));
  }

  .out {
    border-style: dashed;
  }

  b {
    overflow: hidden;
    font: 650 0.88rem/1.2 var(--display);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  span {
    display: flex;
    justify-content: center;
    min-width: 0;
    gap: 1px;
    color: #fff;
  }

  .emblem {
    padding: 2px;
    border-radius: 50%;
    background: var(--seat);
  }

  .holders > span {
    padding: 2px 1px;
    border-radius: 4px;
    background: #4a2c05;
    color: #ffe29a;
  }

  .holders > .known {
    background: #ffd04d;
    color: #3d2400;
  }

  .holders > .magic {
    background: #2352a8;
    color: #fff;
  }

  .gear {
    grid-column: 1 / -1;
    justify-content: start;
  }

  .gear > span {
    flex: 0 1 1.6rem;
    padding-block: 1px;
    border-radius: 3px;
    background: #23683a;
  }

  span > span :global(svg) {
    max-width: 100%;
  }

  .gear > .lost {
    outline: 1px dashed var(--edge);
    outline-offset: -1px;
    background: none;
    color: var(--line);
  }

  .crowded {
    grid-template-columns: repeat(3, minmax(0, 1fr));
  }

  @container (max-width: 36rem) {
    .crowded .gear {
      display: none;
    }
  }

  @container (min-width: 36rem) {
    .seats {
      grid-template-columns: repeat(var(--seats), minmax(0, 1fr));
      font-size: 1.25rem;
    }
  }

  @media (min-width: 36rem) and (max-height: 30rem) {
    .seats {
      grid-template-columns: minmax(0, 1fr);
    }

    .crowded {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }

  /* Large text on a phone. */
  @container (max-width: 15.5rem) {
    .seats {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
