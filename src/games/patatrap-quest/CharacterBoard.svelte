<script lang="ts">
  import type { Seat } from '#machines/core/game.ts';
  import { nth, range } from '#machines/core/lists.ts';
  import { CARDS_TO_WIN } from '#machines/patatrap-quest/components.ts';
  import { scores } from '#machines/patatrap-quest/great-adventure.ts';
  import type { Event } from '#machines/patatrap-quest/state.ts';
  import type { View } from '#machines/patatrap-quest/view.ts';
  import Asleep from '~icons/lucide/moon';
  import Awake from '~icons/lucide/sun';
  import { BOSS_ART, ITEM_ART, SEAT_ART } from './art.ts';
  import { travelTime } from './geometry.ts';
  import Token from './Token.svelte';

  interface Props {
    view: View;
    seat: Seat;
    name: string;
    own: boolean;
    latest: readonly Event[];
  }

  const { view, seat, name, own, latest }: Props = $props();
  const { items, cards, awake } = $derived(nth(view.daredevils, seat));
  const { Icon, colour } = $derived(nth(SEAT_ART, seat));
  const boss = $derived(BOSS_ART[view.adventure]);
  /** A new Item goes in the last space. The others only close ranks, which is no event. */
  const gained = $derived(
    latest.some((each) => each.seat === seat && ['gained', 'stole'].includes(each.type)),
  );
</script>

<li
  aria-current={seat === view.active}
  data-part="board"
  data-key
  style:--colour={colour}
  style:--arrival="{travelTime(latest) + 300}ms"
>
  <p class="head">
    <span class="emblem"><Icon aria-hidden="true" /></span>
    <b>
      {name}{#if own}<small>&nbsp;you</small>{/if}
    </b>
    {#if view.hauls}<small>{scores(view)[seat]}&nbsp;pt</small>{/if}
    <span class={['familiar', { awake }]} title="Familiar {awake ? 'Awake' : 'Asleep'}">
      {#if awake}<Awake aria-hidden="true" />{:else}<Asleep aria-hidden="true" />{/if}
      <span class="visually-hidden">Familiar</span>
      <span class={{ 'visually-hidden': view.hauls }}>{awake ? 'Awake' : 'Asleep'}</span>
    </span>
  </p>
  <p class="holdings">
    {#each range(view.components.capacity) as slot (slot)}
      {const item = $derived(items[slot])}
      <span class="slot">
        {#if item}<span class={{ new: gained && slot === items.length - 1 }}>
            <Token {item} />
          </span>{/if}
      </span>
    {/each}
    <span class="cards" role="img" aria-label="{cards.length} of {CARDS_TO_WIN} Boss Monster cards">
      {#each range(CARDS_TO_WIN) as place (place)}
        {const card = $derived(cards[place])}
        <span class="place">
          {#if card}
            {const art = $derived(ITEM_ART[card])}
            <span class="won new" style:color={art.colour}><art.Icon /></span>
          {:else}
            <boss.Icon />
          {/if}
        </span>
      {/each}
    </span>
  </p>
</li>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25rem;
    padding: 0.3rem 0.35rem;
    border: 2px solid var(--line);
    border-radius: 12px;
    background: var(--card);
    font-size: 0.92rem;
    line-height: 1.2;
  }

  [aria-current='true'] {
    border-color: var(--colour);
    background: color-mix(in srgb, var(--colour) 9%, var(--card));
  }

  p,
  .cards,
  .familiar {
    display: flex;
    align-items: center;
    gap: 0.15em;
  }

  .head {
    gap: 0.3em;
  }

  .holdings {
    flex-wrap: wrap;
  }

  .emblem {
    display: grid;
    padding: 0.18em;
    border-radius: 0.4em;
    background: var(--colour);
    color: #fff;
  }

  b {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  small,
  .familiar {
    color: var(--muted);
    font-size: 0.78em;
    font-weight: 700;
  }

  .awake {
    color: var(--ruling);
  }

  .slot {
    width: 1.5em;
    height: 1.5em;
    border-radius: 50%;
    background: var(--sunk);
    box-shadow: inset 0 0 0 1px var(--line);
  }

  .slot > span {
    display: block;
  }

  .cards {
    gap: 0;
    margin-left: auto;
  }

  .place,
  .won {
    display: grid;
    place-content: center;
    width: 1.22em;
    height: 1.22em;
  }

  .place {
    color: color-mix(in srgb, var(--muted) 45%, transparent);
  }

  .won {
    --arrival: 900ms;

    border-radius: 50%;
    background: #fdf6e4;
    box-shadow: 0 0 0 0.12em var(--glow);
  }

  .new {
    animation: land calc(var(--tempo) * 400ms) calc(var(--tempo) * var(--arrival)) backwards;
  }

  @container (max-width: 21.5rem) {
    .holdings {
      font-size: 0.76rem;
    }
  }

  @container (min-width: 46rem) {
    li {
      padding: 0.55rem;
      font-size: 1.15rem;
    }
  }

  @keyframes land {
    from {
      opacity: 0;
      scale: 2.2;
    }
  }
</style>
