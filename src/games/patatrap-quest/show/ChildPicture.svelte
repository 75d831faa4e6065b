<script lang="ts">
  import type { Patatrap } from '#machines/patatrap-quest/game.ts';
  import type { ChildCoachProps } from '#src/play/show/show.ts';
  import Dice from '~icons/game-icons/rolling-dices';
  import { ITEM_ART, TRAPDOOR_ART } from '../art.ts';
  import Boss from '../Boss.svelte';
  import { childAdvice } from './child-coach.ts';

  const { view, advice }: ChildCoachProps<Patatrap> = $props();
  const [, picture] = $derived(childAdvice({ view, advice }));
  const art = $derived.by(() => {
    if (picture.of === 'item') return ITEM_ART[picture.item];
    if (picture.of === 'trapdoor') return TRAPDOOR_ART[picture.trapdoor];
    return picture.of === 'dice' ? { Icon: Dice, colour: '#54406e' } : undefined;
  });
</script>

{#if picture.of === 'boss'}
  <span class="boss"><Boss boss={view.adventure} /></span>
{:else}
  <span class="tile" style:background={art?.colour}>
    {#if art}<art.Icon />{:else}?{/if}
  </span>
{/if}

<style>
  .boss {
    font-size: 1.5em;
  }

  .tile {
    display: grid;
    place-items: center;
    width: 1.5em;
    height: 1.5em;
    border-radius: 0.3em;
    background: #8a5526;
    color: #fff;
    font-weight: 800;
    line-height: 1;
  }
</style>
