<script lang="ts">
  import type { Patatrap } from '#machines/patatrap-quest/game.ts';
  import type { FinaleProps } from '#src/play/show/show.ts';
  import Flight from './Flight.svelte';

  const { view, result }: FinaleProps<Patatrap> = $props();
</script>

<Flight boss={view.adventure} seat={result.winners[0] ?? 0} />
