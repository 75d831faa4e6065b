<!-- Tells a screen reader each move. Recent ones stay, so that quick moves queue and none is lost. -->
<script lang="ts" generics="T extends GameTypes">
  import type { GameTypes } from '#machines/core/game.ts';
  import type { Sight } from '#machines/core/host/sight.ts';
  import type { Look } from '../look.ts';

  const KEPT = 30;

  const { look, sight, names }: { look: Look<T>; sight: Sight<T>; names: readonly string[] } =
    $props();
  const first = $derived(Math.max(0, sight.log.length - KEPT));
</script>

<div class="visually-hidden" role="log" aria-live="polite" aria-label="Latest moves">
  {#each sight.log.slice(first) as { event }, index (first + index)}
    <p>{look.narrate(event, names)}</p>
  {/each}
</div>
