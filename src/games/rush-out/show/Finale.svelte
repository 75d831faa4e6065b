<script lang="ts">
  import type { RushOut } from '#machines/rush-out/game.ts';
  import type { RoundResult } from '#machines/rush-out/state.ts';
  import type { FinaleProps } from '#src/play/show/show.ts';
  import Outcome from './Outcome.svelte';

  const { view, cheered }: FinaleProps<RushOut> = $props();
  const round = $derived(view.rounds.at(-1));

  function cry({ side, by }: RoundResult): string {
    if (side === 'heroes') return cheered ? 'Out, and free!' : 'They got away!';
    if (by === 'dragon') return cheered ? 'Good dragon!' : 'The dragon has you!';
    return cheered ? 'Nobody leaves!' : 'Locked in!';
  }
</script>

{#if round}<Outcome {round} seats={view.players.length} cry={cry(round)} />{/if}
