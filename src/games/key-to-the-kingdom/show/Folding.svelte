<!-- @component The board, folding open or shut across the whole screen, and where it throws everyone. -->
<script lang="ts">
  import { nth } from '#machines/core/lists.ts';
  import type { KeyGame } from '#machines/key-to-the-kingdom/game.ts';
  import { LOCATION_NAMES } from '#machines/key-to-the-kingdom/names.ts';
  import { COLUMN, isInside, REVERSE, WORLDS } from '#machines/key-to-the-kingdom/pieces.ts';
  import type { MomentsProps } from '#src/play/show/show.ts';
  import { SEAT_COLOURS } from '../art.ts';
  import Die from '../Die.svelte';
  import { layoutOf, placed } from '../geometry.ts';
  import Icon from '../Icon.svelte';
  import WorldMap from '../WorldMap.svelte';

  const { view, latest, names, jumper }: MomentsProps<KeyGame> & { jumper: number } = $props();
  const { components, open, guarded } = $derived(view);
  const swept = $derived(latest.filter((event) => event.type === 'swept'));
  const layout = $derived(layoutOf(components));
</script>

{#snippet token(seat: number)}
  <span class="token" style:background={SEAT_COLOURS[seat]}><Icon name="seat-{seat}" /></span>
{/snippet}

<div class={['scene', open ? 'opens' : 'closes']}>
  <span class="vortex"><Icon name="whirlpool" /></span>
  <div class="board">
    {#each WORLDS as world (world)}
      <div
        class={['panel', world, { flap: REVERSE[world], away: isInside(world) !== open }]}
        style:left="{25 * COLUMN[world]}%"
      >
        <WorldMap {components} {world} bridge={0} guarded={guarded.includes(world)} />
      </div>
    {/each}
    {#each [jumper, ...swept.map(({ seat }) => seat)] as seat (seat)}
      {const { left, top } = $derived(placed(layout.at(nth(view.adventurers, seat).place)))}
      <span class="landed" style:left style:top style:--seat={seat}>{@render token(seat)}</span>
    {/each}
  </div>
  <p class="title">
    <b>The Kingdom {open ? 'unfolds' : 'folds shut'}!</b>
    {nth(names, jumper)} jumped into the Whirlpool.
  </p>
  <div class="fates">
    {#each swept as { seat, face, world, clear } (seat)}
      <p class={{ jailed: !clear }}>
        {@render token(seat)}<Die {face} />
        <span>
          <b>{names[seat]}</b>
          {clear ? 'is swept to' : 'falls into'} the {LOCATION_NAMES[world]}
          {clear ? 'World' : 'dungeon'}
        </span>
      </p>
    {/each}
  </div>
</div>

<style>
  .scene {
    /* The open board's length, and how it lies when it is shut and when it is open. */
    --length: min(97cqw, 230cqh);
    --shut: rotateX(18deg) scale(1.15);
    --wide: rotateX(26deg) scale(0.97);
    --from: var(--shut);
    --to: var(--wide);

    position: absolute;
    inset: 0;
    background: radial-gradient(circle, #1f6fc0, #122a5c 45%, #0a0d22);
    color: #fff4d6;
    perspective: 220cqmax;
  }

  .closes {
    --from: var(--wide);
    --to: var(--shut);
  }

  /* On an upright screen the open board runs from corner to corner. */
  @container (orientation: portrait) {
    .scene {
      --length: 190cqw;
      --shut: rotateX(18deg) rotateZ(0deg) scale(0.98);
      --wide: rotateX(18deg) rotateZ(-62deg) scale(0.72);
    }
  }

  .vortex,
  .board {
    position: absolute;
    top: 48%;
    left: 50%;
    translate: -50% -50%;
  }

  .vortex {
    display: flex;
    color: #7cc4ff;
    font-size: 130cqmax;
    opacity: 0.16;
    animation: spin var(--duration) ease-out;
  }

  .board {
    width: var(--length);
    aspect-ratio: 1920 / 600;
    perspective: calc(1.3 * var(--length));
    transform: var(--to);
    animation: camera var(--duration) ease-in-out;
  }

  .panel {
    position: absolute;
    width: 25%;
    height: 100%;
    background: #b5ad8c;
    box-shadow: 0 0 0 2px #2a1609;
  }

  .flap {
    z-index: 1;
    backface-visibility: hidden;
    animation: arrive var(--duration) ease-in-out;
  }

  .banshee,
  .island {
    --turn: -180deg;
    transform-origin: left;
  }

  .ice,
  .temple {
    --turn: 180deg;
    transform-origin: right;
  }

  .flap.away {
    transform: rotateY(var(--turn));
    animation-name: leave;
  }

  .token {
    display: flex;
    padding: 0.2rem;
    border: 2px solid #fff;
    border-radius: 50%;
    font-size: 1.3rem;
  }

  .landed {
    position: absolute;
    z-index: 2;
    filter: drop-shadow(0 2px 4px #000);
    translate: calc(-50% + (var(--seat) - 1) * 18%) -50%;
    scale: 1.2;
    animation: land var(--duration) ease-in;
  }

  .title,
  .fates {
    position: absolute;
    inset-inline: 0;
    padding: 3cqmin;
  }

  .title {
    top: 0;
    font-weight: 700;
    text-align: center;
    text-shadow: 0 1px 6px #000;
  }

  .title b {
    display: block;
    color: #ffd04d;
    font: 750 7cqmin/1.15 var(--display);
  }

  .fates {
    --die: 1.7rem;

    bottom: 0;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.25rem;
    animation: tell var(--duration);
  }

  .fates p {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    padding: 0.15rem 0.8rem 0.15rem 0.2rem;
    border: 1px solid #ffd04d;
    border-radius: 2rem;
    background: #1c1622;
    font-size: 0.88rem;
    line-height: 1.15;
  }

  .fates .jailed {
    background: #7d1410;
  }

  @keyframes spin {
    from {
      rotate: 320deg;
    }
  }

  @keyframes camera {
    0%,
    12% {
      transform: var(--from);
    }
    52% {
      transform: var(--to);
    }
  }

  @keyframes arrive {
    0%,
    14% {
      transform: rotateY(var(--turn));
    }
    55% {
      transform: rotateY(0deg);
    }
  }

  @keyframes leave {
    0%,
    14% {
      transform: rotateY(0deg);
    }
    55% {
      transform: rotateY(var(--turn));
    }
  }

  @keyframes land {
    0%,
    52% {
      opacity: 0;
      scale: 5;
    }
    61% {
      opacity: 1;
      scale: 1.2;
    }
  }

  @keyframes tell {
    0%,
    46% {
      opacity: 0;
      translate: 0 2rem;
    }
    54% {
      opacity: 1;
      translate: 0;
    }
  }
</style>
