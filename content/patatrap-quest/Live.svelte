<!-- @component The demonstration, or given a `table`, the drawing beside the setup checklist. -->
<script lang="ts">
  import { range } from '#machines/core/lists.ts';
  import { arrange } from '#machines/patatrap-quest/arrange.ts';
  import type { Patatrap } from '#machines/patatrap-quest/game.ts';
  import { look } from '#src/games/patatrap-quest/look.ts';
  import SetupTable from '#src/learn/SetupTable.svelte';
  import type { TableChoices } from '#src/learn/table-choices.ts';
  import type { Still } from '#src/learn/teaching.ts';
  import Watch from '#src/learn/Watch.svelte';
  import { demo } from './demo.ts';
  import { OUR_CASTLE } from './parts.ts';

  const { table }: { table?: TableChoices } = $props();

  const laidOut = ({ players, mode }: TableChoices): Still<Patatrap> => ({
    position: arrange({
      adventure: mode === 'other' ? 'elvys' : 'shlob',
      daredevils: range(players).map(() => ({})),
    }),
    names: look.seatNames.slice(0, players),
    hide: '.moon',
    ours: OUR_CASTLE,
  });
</script>

{#if table}<SetupTable {look} {laidOut} {table} />{:else}<Watch {look} {demo} />{/if}
