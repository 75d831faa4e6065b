<script lang="ts">
  import { nth } from '#machines/core/lists.ts';
  import type { KeyGame } from '#machines/key-to-the-kingdom/game.ts';
  import type { TableProps } from '#src/play/look.ts';
  import Die from './Die.svelte';

  const { view, names, latest, controls }: TableProps<KeyGame> = $props();

  const thrown = $derived(latest.findLast((event) => event.type === 'threw'));
  const face = $derived(view.trial?.faces.at(-1) ?? view.die ?? thrown?.face);
</script>

<div class="tray">
  {#if controls.can({ type: 'throw' })}
    <button class="button primary" {...controls.move({ type: 'throw' })}>
      <Die face={undefined} /> Throw
    </button>
  {:else if controls.offered('call').length > 0}
    <button class="button primary" {...controls.move({ type: 'call', high: false })}>Low</button>
    <button class="button primary" {...controls.move({ type: 'call', high: true })}>High</button>
  {:else if controls.can({ type: 'hide' })}
    <button class="button primary" {...controls.move({ type: 'hide' })}>Put it away</button>
  {:else}
    {#key thrown}<Die {face} rolls={!!thrown} />{/key}
    <span class="muted small">
      {#if face && view.phase !== 'over'}{nth(names, thrown?.seat ?? view.active)} threw {face}{/if}
    </span>
  {/if}
</div>

<style>
  .tray {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    height: 3.5rem;
    padding: 0.35rem 0.3rem 0.2rem;
  }

  button {
    flex: 1;
    align-self: stretch;
    padding: 0 0.4rem;
    font: 650 1.15rem var(--display);
  }

  span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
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
