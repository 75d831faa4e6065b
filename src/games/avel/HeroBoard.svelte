<script lang="ts">
  import { packing } from '#machines/avel/backpack.ts';
  import { gearOf, wornIn } from '#machines/avel/gear.ts';
  import { SLOTS } from '#machines/avel/pieces.ts';
  import { heroOf } from '#machines/avel/lookups.ts';
  import type { View } from '#machines/avel/view.ts';
  import { nth, range } from '#machines/core/lists.ts';
  import { listed, plural } from '#machines/core/words.ts';
  import { HEROES, INKS, SHAPE_ICONS, SPIRIT_ICONS } from './art.ts';
  import Gear from './Gear.svelte';
  import Hero from './Hero.svelte';
  import Icon from './Icon.svelte';
  import Token from './Token.svelte';
  import Toughness from './Toughness.svelte';

  const {
    view,
    seat,
    name,
    isOwn,
    onopen,
  }: { view: View; seat: number; name: string; isOwn?: boolean; onopen: () => void } = $props();
  const { components } = $derived(view);
  const hero = $derived(heroOf(view, seat));
  const { icon, colour } = $derived(nth(HEROES, seat));
  const stowed = $derived(packing(components, hero));
  const boots = $derived(wornIn(components, hero, 'boots'));
  const active = $derived(seat === view.active && !view.outcome);
</script>

<div class="holder">
  <button
    class={{ active }}
    data-own={isOwn || undefined}
    style:--hero={colour}
    aria-haspopup="dialog"
    onclick={onopen}
  >
    <span class="figure"><Hero {view} {seat} /></span>
    <span class="head">
      <Token {icon} ink={colour} shape="pawn" />
      <b>{name}</b>
      {#if active}{#each range(view.actions) as action (action)}<i class="action"></i>{/each}{/if}
    </span>
    <span class="own">
      <Toughness left={hero.toughness} full={components.hero.toughness} />
      <span class="slots">
        {#each SLOTS as slot (slot)}
          {const held = $derived(wornIn(components, hero, slot))}
          <span>
            {#if held}<Gear {components} {held} />{:else}<Icon name={SHAPE_ICONS[slot]} />{/if}
          </span>
        {/each}
      </span>
      <span>{plural(hero.coins, 'coin')}</span>
      <span class="visually-hidden">
        {listed(hero.items.map(({ id }) => gearOf(components, id).name))}
      </span>
    </span>
    <span
      class="pack"
      style:--columns={components.backpack.columns}
      style:--rows={components.backpack.rows}
    >
      {#each stowed ?? [] as { held, column, row, extent }, index (index)}
        <span
          class={{ coin: !held }}
          style:grid-area="{row + 1} / {column + 1} / span {extent[1]} / span {extent[0]}"
        >
          {#if held}<Gear {components} {held} />{/if}
        </span>
      {/each}
      {#if !stowed}<b>Too full</b>{/if}
    </span>
    <span class="beside">
      {#if boots}<Token icon={SHAPE_ICONS.boots} ink="#3b3f9e" shape="square" />{/if}
      {#each hero.spirits as spirit (spirit)}<Token
          icon={SPIRIT_ICONS[spirit]}
          ink="#b83a86"
        />{/each}
      {#each hero.trophies as token (token)}<Token
          icon="trophy"
          ink={INKS[nth(components.monsters, token).colour]}
        />{/each}
    </span>
  </button>
</div>

<style>
  .holder {
    display: grid;
    container-type: inline-size;
    border-radius: 12px;
  }

  .figure {
    grid-row: span 3;
    align-self: center;
    font-size: clamp(2.3rem, 31cqi, 5.6rem);
  }

  button {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-content: start;
    gap: 0.15rem 0.3rem;
    min-height: var(--tap);
    padding: 0.3rem 0.35rem;
    border: 2px solid var(--line);
    border-radius: 12px;
    background: color-mix(in srgb, var(--hero) 10%, var(--card));
    font-size: 0.78rem;
    line-height: 1.2;
    text-align: left;
  }

  .active {
    border-color: var(--hero);
    box-shadow: inset 0 0 0 1px var(--hero);
  }

  .head,
  .beside,
  .slots {
    display: flex;
    grid-column: 2 / -1;
    align-items: center;
    gap: 2px;
    font-size: 0.9rem;
  }

  .slots {
    grid-column: 1;
  }

  .beside {
    flex-wrap: wrap;
  }

  .head b {
    flex: 1;
    overflow: hidden;
    margin-left: 0.2rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .action {
    width: 0.7rem;
    height: 0.7rem;
    border: 1px solid #0008;
    background: var(--glow);
    margin-right: 2px;
    rotate: 45deg;
  }

  .own {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
  }

  .slots span {
    display: grid;
    place-items: center;
    width: 1.55rem;
    min-width: 0;
    height: 1.55rem;
    border-radius: 4px;
    background: #8882;
    color: #8886;
    font-size: 1.15rem;
  }

  .pack {
    position: relative;
    display: grid;
    grid-template: repeat(var(--rows), 0.85rem) / repeat(var(--columns), 0.85rem);
    align-self: center;
    padding: 3px;
    border-radius: 9px 9px 5px 5px;
    background:
      conic-gradient(from 90deg at 1px 1px, #5d3a1e 25%, #7d5330 0) 0 0 /
        calc(100% / var(--columns)) calc(100% / var(--rows)) content-box,
      #7d5330;
    box-shadow: inset 0 0 0 1.5px #b98a52;
    color: #fff;
    font-size: 0.8rem;
  }

  /* The backpack's handle. */
  .pack::before {
    position: absolute;
    inset: -5px 32% 100%;
    border: 2px solid #b98a52;
    border-bottom: 0;
    border-radius: 6px 6px 0 0;
    content: '';
  }

  .pack b {
    grid-area: 1 / 1 / -1 / -1;
    place-self: center;
  }

  .coin {
    margin: 1px;
    border-radius: 50%;
    background: radial-gradient(#ffe27a 45%, #d99a1c 55%);
  }

  /* One or two heroes beside the map of a desktop have room to stand tall. */
  @media (min-width: 62rem) and (min-height: 45rem) {
    :global([data-status] .heroes:not(:has(> :nth-child(3)))) button {
      display: grid;
      grid-template-columns: auto minmax(0, 1fr);
      align-content: center;
      gap: 0.3rem 0.6rem;
      font-size: 0.88rem;
    }

    :global([data-status] .heroes:not(:has(> :nth-child(3)))) .figure {
      grid-row: span 4;
      font-size: 7.4rem;
    }

    :global([data-status] .heroes:not(:has(> :nth-child(3)))) .pack {
      justify-self: start;
    }
  }

  @container (max-width: 14rem) {
    .figure {
      display: none;
    }

    .head,
    .beside {
      grid-column: 1 / -1;
    }

    button {
      grid-template-columns: minmax(0, 1fr) auto;
    }

    .slots span {
      width: 1.25rem;
      font-size: 1rem;
    }

    .pack {
      grid-template: repeat(var(--rows), 0.7rem) / repeat(var(--columns), 0.7rem);
      font-size: 0.65rem;
    }

    /* A game has room only for the figure, its toughness and its coins. A tap shows the rest. */
    :global([data-status]) button {
      display: grid;
      grid-template-columns: auto minmax(0, 1fr);
      align-content: center;
      gap: 0 0.2rem;
      padding: 0 0.15rem;
      font-size: 12px;
      line-height: 1.1;
    }

    :global([data-status]) .figure {
      display: block;
      grid-row: span 2;
      font-size: clamp(28px, 34cqi, 46px);
    }

    :global([data-status]) .head {
      grid-column: 2;
      font-size: 12px;
    }

    :global([data-status]) .head b {
      margin: 0;
    }

    :global([data-status]) .own {
      display: flex;
      flex-wrap: wrap;
      gap: 0 0.4rem;
    }

    :global([data-status]) :is(.slots, .pack, .beside, .active .head > :global(span)) {
      display: none;
    }
  }

  /* Four heroes across a phone. */
  @container (max-width: 7.2rem) {
    :global([data-status]) :is(.action, .head > :global(span)) {
      display: none;
    }

    :global([data-status]) .own > :global(:first-child) {
      gap: 0;
      font-size: min(12px, 10.5cqi);
    }
  }
</style>
