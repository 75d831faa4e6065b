<script lang="ts">
  import { count, unique } from '#machines/core/lists.ts';
  import { abilityText } from '#machines/misfortune-lane/card-text.ts';
  import { sorted } from '#machines/misfortune-lane/cards.ts';
  import type { Lane } from '#machines/misfortune-lane/game.ts';
  import { CARD_NAMES, nameOf } from '#machines/misfortune-lane/names.ts';
  import { nudger } from '#machines/misfortune-lane/searching.ts';
  import { searcher, type Kid } from '#machines/misfortune-lane/state.ts';
  import type { TableProps } from '#src/play/look.ts';
  import CardFace from './CardFace.svelte';
  import Portrait from './Portrait.svelte';
  import { isIn, isSearching, isUseless } from './view-queries.ts';

  const { view, names, controls, kid }: TableProps<Lane> & { kid: Kid } = $props();

  const { name, inventory } = $derived(kid);
  const { components } = $derived(view);
  const active = $derived(isSearching(view) && searcher(view) === kid);
  const picking = $derived(isIn(view, 'dayTake', 'nightTake') && controls.turn.seat !== undefined);
  const caught = $derived(kid.turn === 'caught' && !isIn(view, 'discussion', 'unmask', 'over'));
  /** Said only where it tells the Kids apart: a lone player runs them both. */
  const player = $derived(
    view.seats > 2 && names[kid.seat] !== nameOf(name) ? names[kid.seat] : undefined,
  );
  const caller = $derived(nameOf(nudger(view)?.name ?? name));
  const offer = $derived(
    (['nudge', 'chase'] as const).find((type) => controls.can({ type, kid: name })),
  );
</script>

<li class={{ active }} data-key={inventory.length > 0 || undefined}>
  <span class="portrait"><Portrait kid={name} scared={caught} /></span>
  <p class="who">
    <b>{nameOf(name)}, {components.ages[name]}</b>
    <small class={{ caught }}>{caught ? 'Caught!' : player}</small>
  </p>
  <div class={['hand', { picking }]}>
    {#each unique(sorted(inventory)) as card (card)}
      {#snippet face()}
        <CardFace
          {card}
          {components}
          copies={count(inventory, card)}
          useless={isUseless(view, card)}
        />
      {/snippet}
      {#if picking}
        <button
          class="slot"
          {...controls.move({ type: 'take', kid: name, card })}
          aria-label="{nameOf(name)}’s {CARD_NAMES[card]}"
        >
          {@render face()}
        </button>
      {:else}
        <span class="slot">{@render face()}</span>
      {/if}
    {:else}
      <small>{abilityText(components, name)}</small>
    {/each}
  </div>
  {#if offer}
    <button
      class="button"
      {...controls.move({ type: offer, kid: name })}
      aria-label={offer === 'nudge'
        ? `${caller}: +1 card for ${nameOf(name)}`
        : `Chase ${nameOf(name)}`}
    >
      {#if offer === 'nudge'}<small>{caller}:</small> +1 card{:else}Chase{/if}
    </button>
  {/if}
</li>

<style>
  li {
    display: flex;
    align-items: center;
    gap: 0.35rem;
    min-height: var(--row, 3.35rem);
    padding: 0 0.3rem;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--card);
  }

  .active {
    border-color: var(--accent);
    box-shadow: 0 0 0 1.5px var(--accent);
  }

  .portrait {
    font-size: 2.5rem;
  }

  .who {
    display: grid;
    flex: 0 0 4.3rem;
    min-width: 0;
    line-height: 1.2;
  }

  b {
    font: 650 0.88rem/1.2 var(--display);
    white-space: nowrap;
  }

  small {
    overflow: hidden;
    color: var(--muted);
    font-size: 0.76rem;
    line-height: 1.2;
    text-overflow: ellipsis;
  }

  .who small {
    white-space: nowrap;
  }

  .caught {
    color: light-dark(#a5400b, #ffab7a);
    font-weight: 800;
  }

  .hand {
    display: flex;
    flex: 1;
    min-width: 0;
  }

  .picking {
    flex-wrap: wrap;
  }

  /* A hand to pick from needs the whole row. */
  .who:has(+ .picking > :nth-child(6)) {
    display: none;
  }

  /* A long hand fans out, so that the row never grows under the player's thumb. */
  span.slot {
    justify-content: start;
    min-width: 0;
  }

  span.slot:last-child {
    flex: none;
    width: auto;
  }

  .slot {
    display: grid;
    place-items: center;
    width: var(--tap);
    height: var(--tap);
    padding: 0;
    border: 0;
    border-radius: 9px;
    background: none;
    font-size: calc(13.4 * var(--px));
    animation: deal calc(var(--tempo) * 350ms) ease-out;
  }

  .slot[data-move] {
    box-shadow: inset 0 0 0 2px var(--accent);
  }

  .slot[data-suggested] {
    background: var(--glow);
    box-shadow: 0 0 0 2px var(--glow);
    z-index: 1;
  }

  .button {
    flex-direction: column;
    gap: 0;
    padding-block: 0;
    line-height: 1.1;
    padding-inline: 0.45rem;
    font-size: 0.82rem;
    white-space: nowrap;
  }

  /* Large text on a phone. */
  @container (max-width: 15.5rem) {
    li {
      flex-wrap: wrap;
      padding-block: 0.3rem;
    }

    .who {
      flex: 1;
    }

    .hand,
    .button {
      flex-basis: 100%;
    }
  }

  @keyframes deal {
    from {
      opacity: 0;
      translate: 0 -2rem;
    }
  }
</style>
