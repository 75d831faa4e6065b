<script lang="ts">
  import { listed, plural } from '#machines/core/words.ts';
  import type { Place } from '#machines/misfortune-lane/cards.ts';
  import type { Lane } from '#machines/misfortune-lane/game.ts';
  import { aCard, nameOf, PLACE_NAMES } from '#machines/misfortune-lane/names.ts';
  import { panelIcons } from '#machines/misfortune-lane/setup.ts';
  import { searcher } from '#machines/misfortune-lane/state.ts';
  import type { TableProps } from '#src/play/look.ts';
  import Badge from './Badge.svelte';
  import Building from './Building.svelte';
  import CardFace from './CardFace.svelte';
  import { isIn, isInvestigating } from './view-queries.ts';

  const { view, controls, place }: Pick<TableProps<Lane>, 'view' | 'controls'> & { place: Place } =
    $props();

  const { top, rest } = $derived(view.piles[place]);
  const size = $derived(top.length + rest.length);
  const icons = $derived(place === 'treehouse' ? [] : panelIcons(view.components, place));
  const closed = $derived.by(() => {
    // Once the last Search that it blocks is over, the tape comes down.
    const next = isInvestigating(view) ? view.round : view.round + 1;
    return view.closed?.location === place && next <= view.closed.until;
  });
  const control = $derived.by(() => {
    if (isIn(view, 'placeLadders', 'dayPlace')) {
      return controls.move({ type: 'place', place });
    }
    if (view.phase !== 'dayPress' || searcher(view)?.place !== place) {
      return controls.move({ type: 'search', place });
    }
    return { ...controls.move({ type: 'draw' }), 'data-suggested': undefined };
  });
  const label = $derived(
    [
      PLACE_NAMES[place],
      plural(size, 'card'),
      icons.length > 0 && `weapons for the ${listed(icons.map(nameOf))}`,
      top.length > 0 && `${listed(top.map(aCard))} on top`,
      closed && 'shut',
    ]
      .filter(Boolean)
      .join(', '),
  );
</script>

<button {...control} aria-label={label}>
  <Building {place} {closed} />
  <span class="icons">
    {#each icons as monster (monster)}<Badge {monster} />{/each}
  </span>
  {#each top.toReversed() as card, depth (depth)}
    <span class="top" style:--depth={Math.min(depth, 3)}>
      <CardFace {card} components={view.components} />
    </span>
  {/each}
  <span class="sign">{PLACE_NAMES[place]} <b>{size}</b></span>
</button>

<style>
  button {
    position: relative;
    display: grid;
    align-content: end;
    min-width: 0;
    padding: 0.35em 0 0.15em;
    border: 0;
    border-radius: 0.7em;
    background: none;
    font-size: clamp(10px, 3.55cqi, 16 * var(--px));
    cursor: default;
  }

  button[data-move] {
    background: #fff4;
    box-shadow: inset 0 0 0 1.5px #fffd;
    cursor: pointer;
  }

  button[data-suggested] {
    background: #ffe58a99;
    box-shadow:
      inset 0 0 0 3px var(--glow),
      0 0 10px var(--glow);
  }

  button:focus-visible {
    outline-color: #1d1826;
    outline-offset: -1px;
    box-shadow: 0 0 0 4px #fff;
  }

  .icons {
    position: absolute;
    top: 0.35em;
    left: 0.35em;
    display: grid;
    gap: 0.25em;
    font-size: 1.1em;
  }

  .top {
    position: absolute;
    top: calc(0.4em + var(--depth) * 0.55em);
    right: 0.5em;
    font-size: 0.92em;
    rotate: calc(9deg - var(--depth) * 9deg);
    animation: land calc(var(--tempo) * 450ms) ease-out;
  }

  .sign {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.2em;
    padding: 0.12em 0;
    border-radius: 0.45em;
    background: #fff6dc;
    color: #33261c;
    font-weight: 800;
    letter-spacing: -0.02em;
    line-height: 1.3;
    white-space: nowrap;
    box-shadow: 0 1px 2px #0005;
  }

  b {
    flex: none;
    min-width: 1.15em;
    padding-inline: 1px;
    border-radius: 0.2em;
    background: #1f5a57;
    color: #fff;
  }

  @keyframes land {
    from {
      opacity: 0;
      scale: 2.4;
      rotate: -30deg;
    }
  }
</style>
