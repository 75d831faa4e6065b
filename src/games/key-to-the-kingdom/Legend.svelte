<!-- @component What the marks on the map and the small cards mean, and where Treasure is left. -->
<script lang="ts">
  import { GEAR_NAMES } from '#machines/key-to-the-kingdom/names.ts';
  import { GEAR } from '#machines/key-to-the-kingdom/pieces.ts';
  import type { View } from '#machines/key-to-the-kingdom/view.ts';
  import Gear from './Gear.svelte';
  import Icon from './Icon.svelte';
  import Pile from './Pile.svelte';

  const { view }: { view: View } = $props();

  const MARKS = [
    ['red', '', 'The Demon King lands here when a turn opens with its number.'],
    ['pink', '', 'Within his reach. Here or on a red space, he can catch you.'],
    ['white', 'dagger', 'A White Dagger stops you. Tap a hazard’s picture to read its test.'],
    ['black', 'dagger', 'A Black Dagger. Stop here if you want to fight your way in.'],
    ['gold', 'holder', 'This Key Location still has its holder.'],
    ['blue', 'whirlpool', 'A Whirlpool. Land in it exactly to fold the board.'],
    ['plain', 'anchor', 'Where our fold sets down those who throw well enough.'],
  ] as const;
</script>

<details class="small">
  <summary>Map legend · {view.guarded.length} of 6 holders unclaimed</summary>
  <Pile {view} title="Unclaimed" holders={view.guarded} />
  <ul class="bare">
    {#each MARKS as [look, icon, meaning] (look)}
      <li>
        <span class={look}>
          {#if icon}<Icon name={icon} />{/if}
        </span>{meaning}
      </li>
    {/each}
  </ul>
  <ul class="bare kit">
    {#each GEAR as gear (gear)}<li><Gear {gear} />{GEAR_NAMES[gear]}</li>{/each}
  </ul>
</details>

<style>
  summary {
    padding-block: calc((var(--tap) - 1lh) / 2);
    min-height: var(--tap);
    color: var(--accent);
    font-weight: 750;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 18rem), 1fr));
    gap: 0.4rem 0.8rem;
    margin-block: 0.7rem;
    line-height: 1.2;
  }

  .kit {
    --gear: 1.4rem;
    grid-template-columns: repeat(auto-fill, minmax(8.6rem, 1fr));
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }

  span {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.7rem;
    height: 1.7rem;
    border: 1.5px solid var(--edge);
    border-radius: 50%;
    background: #f7ebcb;
    color: #2b2030;
    font-size: 1.15rem;
  }

  .white,
  .black {
    border-radius: 6px;
    background: #fff;
  }

  .red,
  .black,
  .blue {
    color: #fff;
  }

  .red {
    background: #b3201b;
  }

  .red::before {
    font: 900 1rem var(--text);
    content: '5';
  }

  .pink {
    background: #f7c3b8;
  }

  .black {
    background: #1c1622;
  }

  .gold {
    background: #ffd04d;
  }

  .blue {
    background: #1f6fc0;
  }
</style>
