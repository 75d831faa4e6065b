<!-- @component The demonstration, or given a `table`, the drawing beside the setup checklist. -->
<script lang="ts">
  import { range } from '#machines/core/lists.ts';
  import { arrange } from '#machines/rush-out/arrange.ts';
  import type { RushOut } from '#machines/rush-out/game.ts';
  import { FAMILIARS, REAL_TIME } from '#machines/rush-out/rounds.ts';
  import SetupTable from '#src/learn/SetupTable.svelte';
  import type { TableChoices } from '#src/learn/table-choices.ts';
  import type { Still } from '#src/learn/teaching.ts';
  import Watch from '#src/learn/Watch.svelte';
  import { demo } from './demo.ts';
  import { shownLook as look } from './shown-look.ts';
  import { BASE_GAME, BIG_ROWS, namesFor } from './widgets/table.ts';

  const { table }: { table?: TableChoices } = $props();

  const laidOut = ({ players, extras }: TableChoices): Still<RushOut> => ({
    position: arrange({
      variant: extras.includes(FAMILIARS) ? REAL_TIME : BASE_GAME,
      players: range(players).map(() => ({})),
      rows: BIG_ROWS,
    }),
    names: namesFor(players),
    hide: '.news',
    ours: 'the drawing, the cards, the characters and the size of the decks',
  });
</script>

{#if table}<SetupTable {look} {laidOut} {table} />{:else}<Watch {look} {demo} />{/if}
