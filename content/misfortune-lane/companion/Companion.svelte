<script lang="ts">
  import Companion from '#src/companion/Companion.svelte';
  import type { Kit } from '#src/companion/lead.ts';
  import { guide } from './guide.ts';
  import Piece from './Piece.svelte';

  const { kit }: { kit: Kit } = $props();
</script>

<Companion {guide} {kit} {Piece} />
