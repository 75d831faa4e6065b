<!-- @component The town along the foot of a picture, in outline. -->
<script lang="ts">
  import { PLACES } from '#machines/misfortune-lane/cards.ts';
  import Building from '../Building.svelte';

  /** How much of its daylight colour it has, from 0 to 1. */
  const { light }: { light: number } = $props();
</script>

<div style:filter="brightness({light})">
  {#each PLACES as place (place)}<span><Building {place} /></span>{/each}
</div>

<style>
  div {
    --building: 30cqh;

    position: absolute;
    inset: auto 0 0;
    display: flex;
    justify-content: center;
    border-bottom: 4cqh solid #5d8a4c;
  }

  span {
    flex: 1 0 4.2rem;
  }
</style>
