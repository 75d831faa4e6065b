<!-- @component Takes the map's place for a choice that is about something else. -->
<script lang="ts">
  import type { View } from '#machines/avel/view.ts';
  import Late from '#src/play/table/Late.svelte';
  import Worn from './Worn.svelte';

  const { view }: { view: View } = $props();
</script>

<section class={view.phase} data-active>
  {#if view.wish}
    <Late what="The picture" load={() => import('./Lake.svelte')}>
      {#snippet children({ default: Lake })}<Lake dice={view.wish ?? []} />{/snippet}
    </Late>
  {:else if view.phase === 'overflow'}
    <Late what="The picture" load={() => import('./FullPack.svelte')}>
      {#snippet children({ default: FullPack })}<FullPack {view} />{/snippet}
    </Late>
  {:else if view.phase === 'claim'}
    <Late what="The picture" load={() => import('./Spoils.svelte')}>
      {#snippet children({ default: Spoils })}<Spoils {view} />{/snippet}
    </Late>
  {:else}
    <Worn {view} />
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 24rem);
    place-content: space-evenly center;
    gap: 0.35rem;
    padding: 0.5rem 0.8rem;
    overflow-y: auto;
    border-radius: var(--radius);
    background: radial-gradient(circle at 50% 0, #5a3f7a, transparent 70%) #221838;
    color: #fff6e6;
    font-size: 0.92rem;
    line-height: 1.25;
    text-align: center;
  }

  .wishing {
    background: repeating-radial-gradient(ellipse at 50% 22%, #fff1 0 2px, #0000 3px 26px) #124a6b;
  }

  @container (min-width: 42rem) {
    section {
      font-size: 1.05rem;
    }
  }
</style>
