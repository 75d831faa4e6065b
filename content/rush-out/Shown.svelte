<!-- @component The table to look at and not to play: no tray, and larger words. -->
<script lang="ts">
  import type { RushOut } from '#machines/rush-out/game.ts';
  import Table from '#src/games/rush-out/Table.svelte';
  import type { TableProps } from '#src/play/look.ts';

  const props: TableProps<RushOut> = $props();
</script>

<div class="shown"><Table {...props} /></div>

<style>
  div.shown > :global(.table) {
    --label: 14px;
    --space: 4px;
    --small-die: 24px;
    --rows: 2;
    --across: 3;
  }

  div.shown :global(.trays) {
    display: none;
  }

  div.shown :global(:is(.news, .name)) {
    font-size: 13px;
  }
</style>
