<!-- @component An item comes out of the bag, or off the anvil, and the hero puts it on. -->
<script lang="ts">
  import { gearOf, isWorn } from '#machines/avel/gear.ts';
  import { heroOf } from '#machines/avel/lookups.ts';
  import type { View } from '#machines/avel/view.ts';
  import { capitalised } from '#machines/core/words.ts';
  import Gear from '../Gear.svelte';
  import Hero from '../Hero.svelte';
  import { itemText } from '../words.ts';
  import Scene from './Scene.svelte';

  interface Props {
    view: View;
    seat: number;
    /** Its name. */
    item: string;
    upgraded: boolean;
  }

  const { view, seat, item, upgraded }: Props = $props();
  const { components } = $derived(view);
  const hero = $derived(heroOf(view, seat));
  const held = $derived(hero.items.findLast(({ id }) => gearOf(components, id).name === item));
</script>

{#if held}
  {const where = $derived(isWorn(components, hero, held.id) ? '' : '. Into the backpack!')}
  <Scene
    title={upgraded ? `${item}, upgraded!` : `${item}!`}
    text={capitalised(itemText(components, held)) + where}
    glow={upgraded ? '#d9a520' : '#7a55c4'}
  >
    <span class="hero"><Hero {view} {seat} /></span>
    <span class={['item', { upgraded }]}><Gear {components} {held} /></span>
  </Scene>
{/if}

<style>
  .hero {
    animation: hop calc(var(--duration) * 0.1) calc(var(--duration) * 0.3) 4 alternate ease-out;
  }

  .item {
    width: 1.3em;
    height: 1.3em;
    font-size: 0.44em;
    filter: drop-shadow(0 0 0.15em #ffe9a8);
    rotate: 8deg;
    animation: draw calc(var(--duration) * 0.35) ease-out;
  }

  /* The token's card comes after its shape, or the silhouette would be a black square. */
  .item:not(.upgraded) > :global(span) {
    animation: bare calc(var(--duration) * 0.35) ease-out;
  }

  .upgraded {
    animation-name: flip;
  }

  @keyframes hop {
    to {
      translate: 0 -0.05em;
    }
  }

  @keyframes draw {
    0%,
    50% {
      filter: brightness(0);
    }
    0% {
      rotate: -160deg;
      scale: 0.3;
      translate: 0 1.6em;
    }
  }

  @keyframes bare {
    0%,
    50% {
      background: none;
      box-shadow: none;
    }
  }

  @keyframes flip {
    from {
      filter: grayscale(1);
      transform: rotateY(540deg);
    }
  }
</style>
