<!-- @component The demonstration, or given a `table`, the drawing beside the setup checklist. -->
<script lang="ts">
  import { range } from '#machines/core/lists.ts';
  import { arrange } from '#machines/key-to-the-kingdom/arrange.ts';
  import type { KeyGame } from '#machines/key-to-the-kingdom/game.ts';
  import SetupTable from '#src/learn/SetupTable.svelte';
  import type { TableChoices } from '#src/learn/table-choices.ts';
  import type { Still } from '#src/learn/teaching.ts';
  import Watch from '#src/learn/Watch.svelte';
  import { demo } from './demo.ts';
  import LaidOut from './drawings/LaidOut.svelte';
  import { look } from './look.ts';
  import { closedBoard } from './parts.ts';

  const { table }: { table?: TableChoices } = $props();

  const laidOut = ({ players, mode }: TableChoices): Still<KeyGame> => ({
    ...closedBoard.view,
    part: LaidOut,
    position: arrange({ quick: mode === 'quick', adventurers: range(players).map(() => ({})) }),
    names: look.seatNames.slice(0, players),
    ours: 'the map and the pictures',
  });
</script>

{#if table}<SetupTable {look} {laidOut} {table} />{:else}<Watch {look} {demo} />{/if}
