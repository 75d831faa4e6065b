<script lang="ts">
  import { count, unique } from '#machines/core/lists.ts';
  import { cardText } from '#machines/misfortune-lane/card-text.ts';
  import type { Lane } from '#machines/misfortune-lane/game.ts';
  import { CARD_NAMES } from '#machines/misfortune-lane/names.ts';
  import type { View } from '#machines/misfortune-lane/view.ts';
  import type { Controls } from '#src/play/table/controls.ts';
  import { CARD_ART } from './art.ts';
  import Icon from './Icon.svelte';

  /** Without controls, the cards are only to read. */
  const { view, controls }: { view: View; controls?: Controls<Lane> } = $props();
</script>

<div class="stash">
  {#each unique(view.stash) as card (card)}
    {const { icon, colour } = $derived(CARD_ART[card])}
    {const copies = $derived(count(view.stash, card))}
    <svelte:element
      this={controls ? 'button' : 'div'}
      class="play"
      style:--colour={colour}
      {...controls?.move({ type: 'play', card })}
    >
      <b><Icon name={icon} /> {CARD_NAMES[card]}{copies > 1 ? ` ×${copies}` : ''}</b>
      <small>{cardText(view, card)}</small>
    </svelte:element>
  {:else}
    <span class="muted small">All played.</span>
  {/each}
</div>

<style>
  .stash {
    container-type: inline-size;
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.4rem;
  }

  .play {
    display: grid;
    grid-template-rows: auto 1fr;
    overflow: hidden;
    padding: 0;
    border: 2px solid var(--colour);
    border-radius: 10px;
    background: #fff6dc;
    color: #2b2118;
    text-align: center;
    box-shadow: 0 1px 3px #0004;
  }

  .play:only-child {
    grid-column: 1 / -1;
  }

  /* A review offers only the cards that it compares. */
  .stash:has(:global([data-move])) .play:not(:global([data-move])) {
    border-style: dashed;
    filter: grayscale(1);
  }

  .play:global([data-suggested]) {
    box-shadow: 0 0 0 4px var(--glow);
  }

  b {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.25rem;
    min-height: 2rem;
    padding: 0 0.2rem;
    background: var(--colour);
    color: #fff;
    font: 650 0.78rem/1.05 var(--display);
  }

  b :global(svg) {
    flex: none;
    font-size: 1.5rem;
  }

  small {
    align-self: center;
    padding: 0.2rem;
    font-size: 0.75rem;
    line-height: 1.15;
  }

  @container (max-width: 21rem) {
    b {
      flex-direction: column;
      gap: 0.1rem;
      padding: 0.2rem 0;
      font-size: 0.75rem;
    }
  }

  /* Large text on a phone. */
  @container (max-width: 15.5rem) {
    .play {
      grid-column: 1 / -1;
    }
  }
</style>
