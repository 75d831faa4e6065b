<!-- @component The card for a decision that is not made on the board. -->
<script lang="ts">
  import { nth } from '#machines/core/lists.ts';
  import type { KeyGame } from '#machines/key-to-the-kingdom/game.ts';
  import {
    GEAR_NAMES,
    LOCATION_NAMES,
    TREASURE_NAMES,
  } from '#machines/key-to-the-kingdom/names.ts';
  import { START } from '#machines/key-to-the-kingdom/pieces.ts';
  import type { Move } from '#machines/key-to-the-kingdom/moves.ts';
  import { challengeOf } from '#machines/key-to-the-kingdom/state.ts';
  import type { TableProps } from '#src/play/look.ts';
  import Card from './Card.svelte';
  import Icon from './Icon.svelte';

  const { view, names, controls, hints }: TableProps<KeyGame> = $props();
</script>

{#snippet option(move: Move, icon: string | null, label: string, detail = '')}
  <button class="button" {...controls.move(move)}>
    {#if icon}<span class="icon"><Icon name={icon} /></span>{/if}
    {label}
    {#if detail}<small>{detail}</small>{/if}
  </button>
{/snippet}

{#if view.phase === 'steal'}
  <Card kind="treasure" title="Steal one holder, unseen">
    <div class="options">
      {#each controls.offered('steal') as move (move.holder)}
        {const card = $derived(hints ? view.cards[move.holder] : null)}
        {const owner = $derived(
          nth(
            names,
            view.adventurers.findIndex(({ holders }) => holders.includes(move.holder)),
          ),
        )}
        {@render option(
          move,
          card ?? 'holder',
          LOCATION_NAMES[move.holder],
          card ? `${owner}: ${TREASURE_NAMES[card]}` : owner,
        )}
      {/each}
      {@render option({ type: 'spare' }, null, 'Take nothing')}
    </div>
  </Card>
{:else if view.phase === 'wizard'}
  <!-- A full tray needs the picture's room on a phone. -->
  <Card
    kind="magic"
    title="The Wizard of Plenty"
    icon={view.lost.length > 3 ? undefined : 'wizard'}
  >
    <p>You have all your Equipment. Take any of these too, one at a time.</p>
    <div class="options">
      {#each controls.offered('claim') as move (move.holder)}
        {const card = $derived(view.cards[move.holder])}
        {#if card}{@render option(move, card, TREASURE_NAMES[card])}{/if}
      {/each}
      {@render option({ type: 'leave' }, null, 'Walk on')}
    </div>
  </Card>
{:else if view.phase === 'deepMagic'}
  <Card kind="magic" title="Deep Magic" icon="magic">
    <p>Keep the board shut, and trap {nth(names, view.active)} in the Whirlpool?</p>
    <div class="options">
      {@render option({ type: 'cast' }, null, 'Play it')}
      {@render option({ type: 'allow' }, null, 'Keep it')}
    </div>
  </Card>
{:else if view.phase === 'companion'}
  <Card kind="treasure" title="Who leaves with you?">
    <p>They escape, but do not win. Anyone left has six throws to flee.</p>
    <div class="options">
      {#each controls.offered('bring') as move (move.companion)}
        {const isHome = $derived(nth(view.adventurers, move.companion).place === START)}
        {@render option(
          move,
          `seat-${move.companion}`,
          nth(names, move.companion),
          isHome ? 'Safe anyway' : '',
        )}
      {/each}
    </div>
  </Card>
{:else}
  <Card kind="equipment" title="Give up one card">
    <p>
      {#if view.trial}
        You threw {view.trial.faces.join(', ')} against the {challengeOf(view, view.trial).name}.
      {:else}
        No 1 or 8 in three tries. Pay, and you go free.
      {/if}
    </p>
    <div class="options gear">
      {#each controls.offered('forfeit') as move (move.gear)}
        {@render option(move, move.gear, GEAR_NAMES[move.gear])}
      {/each}
    </div>
  </Card>
{/if}

<style>
  .options {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(4.9rem, 1fr));
    gap: 0.4rem;
    padding: 0.1rem 0 0.15rem;
  }

  .gear {
    grid-template-columns: repeat(4, minmax(0, 1fr));
  }

  button {
    flex-direction: column;
    gap: 0.05rem;
    padding: 0.25rem 0.1rem;
    font-size: 0.8rem;
    line-height: 1.05;
  }

  .gear button {
    font-size: 0.75rem;
  }

  .icon {
    display: flex;
    font-size: 1.7rem;
  }

  small {
    color: var(--muted);
    font-weight: 600;
  }

  /* Large text on a phone. */
  @container (max-width: 15.5rem) {
    .options {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }

    button {
      font-size: 0.72rem;
    }
  }
</style>
