<script lang="ts">
  import type { Snippet } from 'svelte';
  import { nth } from '#machines/core/lists.ts';
  import type { KeyGame } from '#machines/key-to-the-kingdom/game.ts';
  import type { Move } from '#machines/key-to-the-kingdom/moves.ts';
  import type { TableProps } from '#src/play/look.ts';
  import Die from './Die.svelte';
  import type { LateParts } from './Table.svelte';

  interface Props extends TableProps<KeyGame> {
    chanceOf: LateParts['chanceOf'] | undefined;
    children: Snippet;
  }

  const { view, names, latest, controls, chanceOf, children }: Props = $props();

  const thrown = $derived(latest.findLast((event) => event.type === 'threw'));
  const face = $derived(view.trial?.faces.at(-1) ?? view.die ?? thrown?.face);
</script>

{#snippet button(move: Move, label: string)}
  {const chance = $derived(chanceOf?.(view, move))}
  <button class={['button primary', move.type]} {...controls.move(move)}>
    {#if move.type === 'throw'}<Die face={undefined} />{/if}
    {label}
    {#if chance}<small>{chance}</small>{/if}
  </button>
{/snippet}

<div class="tray">
  {#if controls.can({ type: 'throw' })}
    {@render button({ type: 'throw' }, 'Throw')}
  {:else if controls.offered('call').length > 0}
    {@render button({ type: 'call', high: false }, 'Low')}
    {@render button({ type: 'call', high: true }, 'High')}
  {:else if controls.can({ type: 'hide' })}
    {@render button({ type: 'hide' }, 'Put it away')}
  {:else}
    {#key thrown}<Die {face} rolls={!!thrown} />{/key}
    <span class="muted small">
      {#if face && view.phase !== 'over'}{nth(names, thrown?.seat ?? view.active)} threw {face}{/if}
    </span>
  {/if}
  {@render children()}
</div>

<style>
  .tray {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    height: 3.5rem;
    padding: 0.35rem 0 0.35rem 0.3rem;
  }

  button {
    flex: 1;
    align-self: stretch;
    gap: 0.3rem;
    padding: 0 0.3rem;
    font: 650 1.1rem var(--display);
  }

  small {
    font: 750 0.85rem var(--text);
  }

  .call {
    flex-direction: column;
    gap: 0;
    min-width: 0;
    font-size: 1rem;
    line-height: 1.1;
  }

  span {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  @container (max-width: 20rem) {
    button :global(svg) {
      display: none;
    }
  }

  /* Large text on a phone. */
  @container (max-width: 15.5rem) {
    .tray {
      flex-direction: column;
      align-items: stretch;
      gap: 0.2rem;
      height: auto;
      min-height: 5rem;
    }

    button {
      flex-direction: column;
      gap: 0;
      padding: 0.2rem;
    }

    span {
      white-space: normal;
    }
  }
</style>
