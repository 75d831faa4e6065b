<script lang="ts">
  import { nth } from '#machines/core/lists.ts';
  import type { Patatrap } from '#machines/patatrap-quest/game.ts';
  import { ITEM_NAMES } from '#machines/patatrap-quest/names.ts';
  import { current } from '#machines/patatrap-quest/state.ts';
  import type { TableProps } from '#src/play/look.ts';
  import Die from './Die.svelte';
  import Duel from './Duel.svelte';
  import Token from './Token.svelte';

  const { view, names, latest, controls }: TableProps<Patatrap> = $props();

  const thrown = $derived(latest.findLast((event) => 'roll' in event)?.roll);
  const roll = $derived(view.roll ?? thrown);
  const forTreasure = $derived(view.phase === 'treasureRoll' || roll?.white === null);
  const picks = $derived([...controls.offered('choose'), ...controls.offered('discard')]);
  const hasRolled = $derived(view.phase === 'move' || view.phase === 'treasureRolled');
  const familiar = $derived(roll?.woke ? 'just woke' : current(view).awake ? 'Awake' : 'Asleep');
</script>

<div class={['tray', { crowded: picks.length > 4 }]}>
  {#if controls.can({ type: 'roll' })}
    <button class="button primary roll" {...controls.move({ type: 'roll' })}>
      <span class="dice" aria-hidden="true">
        {#if view.phase === 'roll'}<Die colour="white" face={undefined} />{/if}
        <Die colour="yellow" face={undefined} />
      </span>
      Roll
    </button>
  {:else if picks.length > 0}
    {#each picks as move (move.item)}
      <button class="button" {...controls.move(move)} aria-label={ITEM_NAMES[move.item]}>
        <Token item={move.item} />{ITEM_NAMES[move.item]}
      </button>
    {/each}
  {:else if view.phase === 'emptySupply'}
    {#each controls.offered('steal') as move (move.from)}
      <button class="button" {...controls.move(move)}>From {nth(names, move.from)}</button>
    {/each}
  {:else if current(view).place === 'tower'}
    <Duel {view} name={nth(names, view.active)} />
  {:else}
    {#key thrown}
      <span class={['dice', { thrown, idle: !roll }]} data-part="dice" data-key>
        {#if !forTreasure}<Die colour="white" face={roll?.white ?? undefined} />{/if}
        <Die colour="yellow" face={view.phase === 'treasureRoll' ? undefined : roll?.yellow} />
      </span>
    {/key}
    {#if controls.can({ type: 'keep' })}
      <button class="button" {...controls.move({ type: 'keep' })}>Keep</button>
    {/if}
    {#if hasRolled && controls.turn.seat !== undefined}
      <button
        class="button reroll"
        data-part="reroll"
        {...controls.move({ type: 'reroll' })}
        tabindex="0"
      >
        Reroll <small>Familiar {familiar}</small>
      </button>
    {/if}
  {/if}
</div>

<style>
  .tray {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.45rem 0.7rem;
    min-height: 3.7rem;
    padding: 0.3rem;
    border-radius: var(--radius);
    background: var(--sunk);
    overflow-wrap: anywhere;
  }

  .crowded {
    column-gap: 0.2rem;
  }

  .crowded button {
    flex-direction: column;
    gap: 0;
    min-width: 2.75rem;
    padding: 0.2rem;
    font-size: 0.75rem;
  }

  .crowded button > :global(span) {
    font-size: 1rem;
  }

  .roll {
    flex: 1;
    gap: 0.8rem;
    padding-block: 0.15rem;
    font: 650 1.25rem var(--display);
  }

  .dice {
    display: flex;
    gap: 0.4rem;
  }

  .idle {
    opacity: 0.45;
  }

  .thrown > :global(svg) {
    animation: tumble calc(var(--tempo) * 450ms) ease-out;
  }

  .reroll {
    flex-direction: column;
    gap: 0;
    padding-block: 0;
  }

  .reroll:not([data-move]) {
    border-style: dashed;
    background: none;
    color: var(--muted);
  }

  small {
    font-size: 0.72rem;
    font-weight: 600;
  }

  /* Large text on a phone. */
  @container (max-width: 15.5rem) {
    .roll {
      flex-wrap: wrap;
      row-gap: 0;
    }
  }

  @keyframes tumble {
    from {
      rotate: -260deg;
      scale: 0.4;
      translate: -2rem -0.8rem;
    }
  }
</style>
