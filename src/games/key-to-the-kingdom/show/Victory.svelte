<!-- @component The winner, showing their cards, while the others have still to flee. -->
<script lang="ts">
  import { nth } from '#machines/core/lists.ts';
  import type { Treasure } from '#machines/key-to-the-kingdom/pieces.ts';
  import Caption from './Caption.svelte';
  import Gate from './Gate.svelte';

  interface Props {
    seat: number;
    cards: readonly Treasure[];
    names: readonly string[];
  }

  const { seat, cards, names }: Props = $props();
</script>

<div><Gate winner={seat} {cards} /></div>
<Caption title="{nth(names, seat)} has the Key!" text="Everyone else must flee the Kingdom." />

<style>
  div {
    position: absolute;
    inset: 0;
    overflow: hidden;
    border-radius: var(--radius);
  }
</style>
