<!-- @component Steps or tips. A tap on one opens its rule. -->
<script lang="ts">
  import type { Component } from 'svelte';
  import type { Entries } from '#src/play/table/entries.svelte.ts';
  import RuleLine from '#src/play/table/RuleLine.svelte';
  import StandingBadge from '#src/reference/StandingBadge.svelte';
  import type { Line } from './guide.ts';
  import type { Kit } from './lead.ts';

  interface Props {
    lines: readonly Line[];
    numbered?: boolean;
    entries: Entries;
    caveats: Kit['caveats'];
    Piece: Component<{ id: string }>;
  }

  const { lines, numbered = false, entries, caveats, Piece }: Props = $props();
</script>

<ol class="bare">
  {#each lines as { text, rule, pictures = [] }, index (index)}
    <li>
      {#if numbered && lines.length > 1}<b aria-hidden="true">{index + 1}</b>{/if}
      {#each pictures as id, at (at)}<span class="picture" inert><Piece {id} /></span>{/each}
      <RuleLine {entries} {rule}>
        <span class="words">{text}</span>
        {#if caveats[rule] && !entries.get(rule)}<StandingBadge standing={caveats[rule]} />{/if}
      </RuleLine>
    </li>
  {/each}
</ol>

<style>
  li {
    display: flex;
    align-items: center;
    gap: 0.15rem;
  }

  b {
    flex: none;
    width: 1.6rem;
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 0.9rem;
    line-height: 1.6rem;
    text-align: center;
  }

  .picture {
    display: flex;
    flex: none;
    font-size: 32px;
    line-height: 1;
  }

  .words {
    font-size: 1.08rem;
  }
</style>
