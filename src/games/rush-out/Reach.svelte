<script lang="ts">
  import { placeName } from '#machines/rush-out/names.ts';
  import { cardAt } from '#machines/rush-out/places.ts';
  import type { View } from '#machines/rush-out/view.ts';
  import { artOf, Dragon } from './art.ts';
  import Glyph from './Glyph.svelte';
  import type { Hand } from './hand.svelte.ts';
  import Key from './Key.svelte';
  import { targetsOf, type Keys } from './keys.ts';

  const { view, hand, keys }: { view: View; hand: Hand; keys?: Keys } = $props();
</script>

<!-- People who share a screen each get their own way to the cards, so that a tap is never in doubt. -->
<div>
  {#each targetsOf(hand.seat, view.withFamiliars, keys) as [place, key] (place)}
    {const card = $derived(cardAt(view, place))}
    {const [Art, hue] = $derived(card ? artOf(card) : [Dragon, '#4b2716'])}
    <button
      aria-label="Place on {placeName(view, place)}"
      style:background={hue}
      {...hand.forPlace(place)}
      data-suggested={undefined}
    >
      {#if card || place === 'dragon'}<Art />{:else}<Glyph face="star" />{/if}
      <Key {key} />
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-basis: 100%;
    gap: 6px;
  }

  button {
    position: relative;
    display: grid;
    flex: 1;
    place-content: center;
    min-width: var(--tap);
    height: var(--tap);
    padding: 0;
    border: 0;
    border-radius: 9px;
    font-size: min(1.5rem, 32px);
    opacity: 0.55;
  }

  button[data-move] {
    box-shadow: 0 0 0 2.5px var(--glow);
    opacity: 1;
  }

  @container (max-width: 30rem) {
    div {
      flex: 1;
      gap: 4px;
    }
  }
</style>
