<script lang="ts">
  import Companion from '#src/companion/Companion.svelte';
  import type { Kit } from '#src/companion/lead.ts';
  import Piece from '../Piece.svelte';
  import { guide } from './guide.ts';
  import Track from './Track.svelte';

  const { kit }: { kit: Kit } = $props();
</script>

<Companion {guide} {kit} {Piece} {Track} />
