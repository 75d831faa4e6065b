<script lang="ts" generics="T extends GameTypes">
  import type { GameTypes } from '#machines/core/game.ts';
  import type { Sight } from '#machines/core/host/sight.ts';
  import type { Look } from '../look.ts';
  import type { Entries } from '../table/entries.svelte.ts';
  import FromBox from '../table/FromBox.svelte';
  import RuleLine from '../table/RuleLine.svelte';
  import { passagesOf } from '../table/story.ts';
  import Announcer from './Announcer.svelte';

  interface Props {
    look: Look<T>;
    sight: Sight<T>;
    names: readonly string[];
    entries: Entries;
    practice: boolean;
    fromBox: boolean;
  }

  const { look, sight, names, entries, practice, fromBox }: Props = $props();

  const PAGE = 6;
  let shown = $state(PAGE);
  const passages = $derived(passagesOf(sight.log, shown));
</script>

<section aria-labelledby="log-title">
  <h2 id="log-title" class="eyebrow">
    What happened{practice ? ' · practice game' : ''}
    {#if fromBox}<FromBox />{/if}
  </h2>
  {#each passages as { start, lines } (start)}
    <ol class="bare">
      {#each lines as { rule, event, place } (place)}
        <li><RuleLine {entries} {rule}>{look.narrate(event, names)}</RuleLine></li>
      {/each}
    </ol>
  {:else}
    <p class="muted small">
      Each move is told here, the latest first. Tap a line to read its rule.
    </p>
  {/each}
  {#if passages.at(-1)?.start}
    <button class="button quiet" onclick={() => (shown += 4 * PAGE)}>Show earlier turns</button>
  {/if}
</section>
<Announcer {look} {sight} {names} />

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.4rem;
  }

  ol {
    padding: 0.15rem;
    border: 1px solid var(--line);
    border-radius: 12px;
    color: var(--muted);
  }

  ol:first-of-type {
    background: var(--card);
    color: var(--ink);
  }

  @media (min-width: 62rem) {
    section {
      max-height: calc(100dvh - 5.5rem);
      padding: 0.6rem 4px 4px;
      overflow-y: auto;
    }
  }
</style>
