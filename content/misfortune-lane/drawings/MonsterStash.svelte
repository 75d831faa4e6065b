<script lang="ts">
  import type { Lane } from '#machines/misfortune-lane/game.ts';
  import Stash from '#src/games/misfortune-lane/Stash.svelte';
  import type { TableProps } from '#src/play/look.ts';

  const { view }: TableProps<Lane> = $props();
</script>

<div class={['cards', { four: view.phase === 'placeLadders' }]}><Stash {view} /></div>

<style>
  div.four > :global(.stash) {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
</style>
