<svelte:options css="injected" />

<script lang="ts">
  import EntryText from '#src/reference/EntryText.svelte';
  import Provenance from '#src/reference/Provenance.svelte';
  import StandingBadge from '#src/reference/StandingBadge.svelte';
  import OpenIcon from '~icons/lucide/arrow-right';
  import TryIcon from '~icons/lucide/hand';
  import ShowIcon from '~icons/lucide/maximize';
  import PieceIcon from '~icons/lucide/shapes';
  import type { Piece } from '../highlight.ts';
  import type { Hit } from '../outcome.ts';
  import type { GameChoice } from './game-choice.ts';

  interface Props {
    hit: Hit;
    game: GameChoice | undefined;
    onfollow: () => void;
    onown: () => void;
  }

  const { hit, game, onfollow, onown }: Props = $props();
  const { entry } = $derived(hit);
</script>

{#snippet marked(pieces: Piece[])}
  {#each pieces as { text, marked }, index (index)}
    {#if marked}<mark>{text}</mark>{:else}{text}{/if}
  {/each}
{/snippet}

<li class="card" style={game?.style} data-rule-id={entry.id} data-game={entry.game}>
  <p class="row">
    <StandingBadge standing={entry.provenance.standing} />
    <span class="eyebrow">{game?.title}</span>
  </p>
  <h2>
    <a href={entry.url} data-search-stop onclick={onfollow}>
      <span>{@render marked(hit.title)}</span>
      <OpenIcon aria-hidden="true" />
    </a>
  </h2>
  <div class="text">
    <EntryText {entry}>
      {#snippet line(index)}{@render marked(hit.paragraphs[index] ?? [])}{/snippet}
    </EntryText>
  </div>
  <Provenance {entry} />
  <div class="actions">
    <a href={entry.url.replace('#', '?show#')} onclick={onfollow}>
      <ShowIcon aria-hidden="true" /> Show the table
    </a>
    {#if entry.provenance.standing === 'stand-in'}
      <button type="button" onclick={onown}>I own the box: hide these</button>
    {/if}
    {#if entry.widgetUrl}
      <a href={entry.widgetUrl} onclick={onfollow}><TryIcon aria-hidden="true" /> Try it</a>
    {/if}
    {#if entry.pieceUrl}
      <a href={entry.pieceUrl} onclick={onfollow}><PieceIcon aria-hidden="true" /> See the piece</a>
    {/if}
  </div>
</li>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
    padding-top: 0.8rem;
    border-left: 4px solid var(--accent);
  }

  li:first-child {
    box-shadow: var(--shadow);
  }

  li:has(h2 a:focus-visible) {
    outline: 3px solid var(--accent);
  }

  .eyebrow {
    color: var(--accent);
  }

  h2 {
    margin-block: -1rem -0.6rem;
    font-size: 1.15rem;
  }

  h2 a {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.6rem;
    min-height: var(--tap);
    padding-block: 0.65rem;
    outline: 0;
    text-decoration: none;
  }

  h2 span {
    color: var(--ink);
  }

  h2 a:hover span {
    text-decoration: underline;
  }

  .text {
    font-size: 1rem;
  }
</style>
