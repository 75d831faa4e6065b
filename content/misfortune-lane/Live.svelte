<!-- @component The demonstration, or given a `table`, the drawing beside the setup checklist. -->
<script lang="ts">
  import { arrange } from '#machines/misfortune-lane/arrange.ts';
  import { ITEMS } from '#machines/misfortune-lane/cards.ts';
  import type { Lane } from '#machines/misfortune-lane/game.ts';
  import { kidCount } from '#machines/misfortune-lane/state.ts';
  import { look } from '#src/games/misfortune-lane/look.ts';
  import SetupTable from '#src/learn/SetupTable.svelte';
  import type { TableChoices } from '#src/learn/table-choices.ts';
  import type { Still } from '#src/learn/teaching.ts';
  import Watch from '#src/learn/Watch.svelte';
  import { demo } from './demo.ts';
  import LaidOut from './drawings/LaidOut.svelte';
  import { OUR_TOWN } from './parts.ts';
  import { namesOf } from './widgets/fields.ts';

  const { table }: { table?: TableChoices } = $props();

  const KIDS = ['stan', 'sally', 'mabel', 'theo'] as const;

  function laidOut({ players, mode }: TableChoices): Still<Lane> {
    const team = KIDS.slice(0, kidCount({ seats: players }));
    const kids = team.map((name) => ({ name }));
    const isNight = mode === 'night';
    return {
      position: isNight
        ? arrange({ at: 'dusk', kids, treehouse: [...ITEMS, ...ITEMS, 'encounter'] })
        : arrange({ at: 'daySearch', kids, tops: { chapel: ['ladder'], store: ['ladder'] } }),
      names: namesOf(team),
      part: LaidOut,
      hide: isNight ? '.rounds, .kids' : '.rounds, .pawn',
      ours: isNight ? 'the drawing, the Zombie’s four cards and the Kids’ ages' : OUR_TOWN,
    };
  }
</script>

{#if table}<SetupTable {look} {laidOut} {table} />{:else}<Watch {look} {demo} />{/if}
