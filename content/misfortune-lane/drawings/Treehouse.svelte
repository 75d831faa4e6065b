<!-- @component The treehouse, with its deck spread out. -->
<script lang="ts">
  import type { Lane } from '#machines/misfortune-lane/game.ts';
  import { cardsIn } from '#machines/misfortune-lane/view.ts';
  import Cards from '#src/games/misfortune-lane/Cards.svelte';
  import type { TableProps } from '#src/play/look.ts';
  import Plot from './Plot.svelte';

  const table: TableProps<Lane> = $props();
  const { view } = $derived(table);
</script>

<Plot {...table} place="treehouse"><Cards {view} cards={cardsIn(view.piles.treehouse)} /></Plot>
