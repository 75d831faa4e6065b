<!-- @component The demonstration, or given a `table`, the drawing beside the setup checklist. -->
<script lang="ts">
  import { game, type Avel } from '#machines/avel/game.ts';
  import { SCENARIOS } from '#machines/avel/pieces.ts';
  import { CAMPAIGN } from '#machines/avel/setup.ts';
  import { makeChance } from '#machines/core/chance.ts';
  import { look } from '#src/games/avel/look.ts';
  import SetupTable from '#src/learn/SetupTable.svelte';
  import type { TableChoices } from '#src/learn/table-choices.ts';
  import type { Still } from '#src/learn/teaching.ts';
  import Watch from '#src/learn/Watch.svelte';
  import { demo } from './demo.ts';
  import LaidOut from './LaidOut.svelte';

  const { table }: { table?: TableChoices } = $props();

  function laidOut({ players, mode, extras }: TableChoices): Still<Avel> {
    const quest = mode === CAMPAIGN ? SCENARIOS[0] : mode;
    const state = game.setUp({
      variant: [quest, ...extras].join('+'),
      seats: players,
      components: game.components,
      chance: makeChance(1),
    });
    return {
      position: game.chart.start(state),
      names: look.seatNames.slice(0, players),
      part: LaidOut,
      ours: SCENARIOS.some((scenario) => scenario === quest)
        ? 'the drawing and this map, so follow the map in your rulebook'
        : 'the drawing',
    };
  }
</script>

{#if table}<SetupTable {look} {laidOut} {table} />{:else}<Watch {look} {demo} />{/if}
