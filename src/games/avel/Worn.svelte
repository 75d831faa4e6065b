<!-- @component What a hero wears, to set beside the items in the bag. -->
<script lang="ts">
  import { gearOf, wornIn } from '#machines/avel/gear.ts';
  import { SLOTS } from '#machines/avel/pieces.ts';
  import { heroOf } from '#machines/avel/lookups.ts';
  import type { View } from '#machines/avel/view.ts';
  import { SHAPE_ICONS } from './art.ts';
  import Gear from './Gear.svelte';
  import Icon from './Icon.svelte';
  import { itemText } from './words.ts';

  const { view }: { view: View } = $props();
  const { components } = $derived(view);
</script>

<p>You now wear:</p>
<ul class="bare">
  {#each SLOTS as slot (slot)}
    {const held = $derived(wornIn(components, heroOf(view), slot))}
    <li>
      {#if held}
        <span><Gear {components} {held} /></span>
        <p><b>{gearOf(components, held.id).name}</b>: {itemText(components, held)}</p>
      {:else}
        <span><Icon name={SHAPE_ICONS[slot]} /></span>
        <p>No {slot}</p>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    gap: 0.3rem;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    text-align: left;
  }

  span {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.4em;
    height: 1.4em;
    font-size: 1.4rem;
  }
</style>
