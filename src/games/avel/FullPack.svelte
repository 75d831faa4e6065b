<!-- @component All that will not go into a backpack, tipped out beside it at the same scale. -->
<script lang="ts">
  import { extentOf, roomLeft } from '#machines/avel/backpack.ts';
  import { carried, gearOf } from '#machines/avel/gear.ts';
  import { heroOf } from '#machines/avel/lookups.ts';
  import type { View } from '#machines/avel/view.ts';
  import { range } from '#machines/core/lists.ts';
  import { listed, plural } from '#machines/core/words.ts';
  import Gear from './Gear.svelte';

  const { view }: { view: View } = $props();
  const { components } = $derived(view);
  const { columns, rows } = $derived(components.backpack);
  const hero = $derived(heroOf(view));
  const items = $derived(carried(components, hero));
  const over = $derived(-roomLeft(components, hero));
  const contents = $derived(
    listed([...items.map(({ id }) => gearOf(components, id).name), plural(hero.coins, 'coin')]),
  );
</script>

<div class="spread" role="img" aria-label="To pack: {contents}">
  <div class="pack" style:--columns={columns} style:--rows={rows}></div>
  <div class="things">
    {#each items as held (held.id)}
      {const [long, short] = $derived(extentOf(components, held))}
      <span style:--columns={long} style:--rows={short}><Gear {components} {held} /></span>
    {/each}
    {#each range(hero.coins) as coin (coin)}<span class="coin"></span>{/each}
  </div>
</div>
<p>
  {#if over > 0}
    <b>{plural(over, 'cell')} too many.</b> The backpack has {columns * rows}.
  {:else}
    <b>These shapes do not fit together</b> in {columns} by {rows} cells.
  {/if}
  What you wear takes no room.
</p>

<style>
  .spread {
    --cell: 1.3em;

    display: flex;
    align-items: center;
    justify-content: center;
    gap: 1rem;
    font-size: 1.15em;
  }

  .pack,
  span {
    width: calc(var(--columns, 1) * var(--cell));
    height: calc(var(--rows, 1) * var(--cell));
  }

  .pack {
    flex: none;
    box-sizing: content-box;
    border: 4px solid #b98a52;
    border-radius: 14px 14px 7px 7px;
    background: conic-gradient(from 90deg at 1px 1px, #5d3a1e 25%, #b98a52 0) 0 0 / var(--cell)
      var(--cell);
  }

  .things {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 3px;
  }

  .coin {
    border-radius: 50%;
    background: radial-gradient(#ffe27a 45%, #d99a1c 55%);
  }

  /* Large text on a phone. */
  @container (max-width: 15.5rem) {
    .spread {
      flex-direction: column;
    }
  }
</style>
