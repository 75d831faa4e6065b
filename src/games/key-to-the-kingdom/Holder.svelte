<script lang="ts">
  import { LOCATION_NAMES, TREASURE_NAMES } from '#machines/key-to-the-kingdom/names.ts';
  import type { Treasure, World } from '#machines/key-to-the-kingdom/pieces.ts';
  import Icon from './Icon.svelte';

  const { holder, card }: { holder: World; card: Treasure | null } = $props();
</script>

<span class={{ known: card }} title="{LOCATION_NAMES[holder]} holder">
  <Icon
    name={card ?? 'holder'}
    label={card ? `${LOCATION_NAMES[holder]} holder` : 'Unseen holder'}
  />
  {card ? TREASURE_NAMES[card] : LOCATION_NAMES[holder]}
</span>

<style>
  span {
    display: inline-flex;
    align-items: center;
    gap: 0.2rem;
    padding: 0.1rem 0.35rem;
    border: 1px solid #a87400;
    border-radius: 6px;
    background: #4a2c05;
    color: #ffe29a;
    font-size: 0.75rem;
    font-weight: 750;
    line-height: 1.3;
  }

  span :global(svg) {
    font-size: 1rem;
  }

  .known {
    background: #ffd04d;
    color: #3d2400;
  }
</style>
