<!-- @component The table, staying with whoever has just played: the words beside it are about them. -->
<script lang="ts">
  import type { KeyGame } from '#machines/key-to-the-kingdom/game.ts';
  import * as parts from '#src/games/key-to-the-kingdom/late-parts.ts';
  import Table from '#src/games/key-to-the-kingdom/Table.svelte';
  import type { TableProps } from '#src/play/look.ts';

  const table: TableProps<KeyGame> = $props();
  const { view, latest } = $derived(table);
  const played = $derived.by(() => {
    if (view.phase !== 'throw') return view.active;
    const jump = latest.find(({ type }) => type === 'folded' || type === 'trapped');
    const event = jump ?? latest[0];
    if (event) return event.seat;
    // Putting a holder away ends a turn with no event.
    const seats = view.adventurers.length;
    const hasPassed = view.king !== null && view.winner === null;
    return hasPassed ? (view.active + seats - 1) % seats : view.active;
  });
</script>

<Table {...table} view={{ ...view, active: played }} guided={parts} />
