<script lang="ts" generics="T extends GameTypes">
  import type { GameTypes } from '#machines/core/game.ts';
  import type { Sight } from '#machines/core/host/sight.ts';
  import type { Look } from '../look.ts';
  import type { Entries } from '../table/entries.svelte.ts';
  import RuleLine from '../table/RuleLine.svelte';

  interface Props {
    look: Look<T>;
    sight: Sight<T>;
    names: readonly string[];
    entries: Entries;
  }

  const { look, sight, names, entries }: Props = $props();
</script>

<ol class="bare" aria-label="What that move caused" aria-live="polite">
  {#each sight.log.filter(({ moves }) => moves === sight.moves) as { rule, event }, index (index)}
    <li><RuleLine {entries} {rule}>{look.narrate(event, names)}</RuleLine></li>
  {/each}
</ol>
