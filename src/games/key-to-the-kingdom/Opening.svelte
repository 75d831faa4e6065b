<!--
  @component
  A holder, opened by the one who has just gained it. It belongs to the table and not to the show,
  since on a shared device it must wait for the curtain.
-->
<script lang="ts">
  import { LOCATION_NAMES, TREASURE_NAMES } from '#machines/key-to-the-kingdom/names.ts';
  import { current } from '#machines/key-to-the-kingdom/state.ts';
  import { isWinningPair } from '#machines/key-to-the-kingdom/treasure.ts';
  import type { View } from '#machines/key-to-the-kingdom/view.ts';
  import Icon from './Icon.svelte';
  import Throws from './Throws.svelte';

  const { view }: { view: View } = $props();

  const { holders } = $derived(current(view));
  const newest = $derived(holders.at(-1));
  const found = $derived(newest && view.cards[newest]);
  const blurb = $derived.by(() => {
    const cards = holders.map((holder) => view.cards[holder]);
    if (view.winner !== null) return 'Too late to win with it. Run for Start!';
    if (found === 'cobra') {
      return view.quick
        ? 'No Treasure at all. It bars a win at Start, but not a win with an 8.'
        : 'No Treasure at all. Leave it at the Snake Pit before you go home.';
    }
    if (!isWinningPair(cards)) {
      return found === 'key' ? 'Now find one more Treasure.' : 'A Treasure! Now find the Key.';
    }
    if (view.quick) return 'You hold the Key and a Treasure. Open a turn with an 8 to win!';
    return cards.includes('cobra')
      ? 'You hold the Key and a Treasure. Leave the Cobra at the Snake Pit, then go home!'
      : 'You hold the Key and a Treasure. Run for Start!';
  });
</script>

{#if newest && found}
  <div
    class={['opening', found]}
    data-opening
    role="group"
    aria-label="The {TREASURE_NAMES[found]}"
  >
    <span class="rays"></span>
    {#if view.trial?.faces.length}
      <div class="won"><Throws {view} trial={view.trial} verdict="Fight won" /></div>
    {/if}
    <div class="scene">
      <svg class="lid" viewBox="0 0 120 40" aria-hidden="true">
        <path d="M4 39V24Q4 3 26 3h68q22 0 22 21v15z" fill="#8a5423" />
        <path d="M24 39V3h11v36zM85 39V3h11v36zM4 31h112v8H4z" fill="#e6b23c" />
      </svg>
      <div class="face" data-active>
        <Icon name={found} />
      </div>
      <svg class="chest" viewBox="0 0 120 44" aria-hidden="true">
        <path d="M4 1h112l-4 41H8z" fill="#74431a" />
        <path
          d="M24 1h11v41H25zM85 1h11l-1 41H85zM4 1h112v7H4zM51 1h18v22l-9 5-9-5z"
          fill="#e6b23c"
        />
        <path d="M60 11v8" stroke-width="4" />
      </svg>
    </div>
    <div class="words" data-key>
      <b>The {TREASURE_NAMES[found]}</b>
      <p>{blurb}</p>
      <small>Keep it secret, in the {LOCATION_NAMES[newest]} holder.</small>
    </div>
  </div>
{/if}

<style>
  .opening {
    --light: #ffd04d;
    --beat: calc(var(--tempo) * 1700ms);

    position: absolute;
    inset: 0;
    display: grid;
    grid-template: auto minmax(6rem, 1fr) auto / minmax(0, 1fr);
    justify-items: center;
    padding: 0.4rem 0.7rem 0.6rem;
    overflow: hidden;
    isolation: isolate;
    border-radius: var(--radius);
    background: radial-gradient(circle at 50% 40%, #3d2417, #120a16 70%);
    color: #fff4d6;
    color-scheme: dark;
    text-align: center;
    pointer-events: auto;
    animation: dim var(--beat);
  }

  .key {
    --light: #fff0a8;
  }

  .cobra {
    --light: #6fdc6a;
  }

  .rays {
    position: absolute;
    z-index: -1;
    top: 36%;
    left: 50%;
    width: 44rem;
    height: 44rem;
    background: repeating-conic-gradient(
      var(--light) 0 7deg,
      #0000 11deg 26deg,
      var(--light) 30deg
    );
    mask: radial-gradient(closest-side, #0009, #0002 45%, #0000 80%);
    translate: -50% -50%;
    animation:
      reveal var(--beat),
      turn calc(var(--beat) * 6) ease-out;
  }

  .won :global(b) {
    --good: #8fdba6;

    padding-left: 0.4rem;
  }

  /* The card's picture beside the player's name waits for the lid. */
  :global(.kingdom:has([data-opening]) .seat.active .known:last-child) {
    animation: reveal calc(var(--tempo) * 1700ms);
  }

  .scene {
    position: relative;
    grid-row: 2;
    container-type: size;
    width: 100%;
    animation: rattle var(--beat);
  }

  .scene > * {
    position: absolute;
    left: 50%;
    translate: -50% 0;
  }

  svg {
    width: 78cqh;
    stroke: #2a1606;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2;
  }

  .chest {
    bottom: 0;
  }

  .lid {
    bottom: 27cqh;
    filter: brightness(0.55);
    transform: scaleY(1.25);
    transform-origin: bottom;
    animation: lift var(--beat);
  }

  .face {
    bottom: 24cqh;
    display: grid;
    place-items: center;
    width: 54cqh;
    height: 73cqh;
    border: 2cqh solid #fff4d6;
    border-radius: 5cqh;
    background: radial-gradient(#fffbe6, #f2b62c);
    box-shadow: 0 0 12cqh 2cqh var(--light);
    color: #4a2c05;
    font-size: 46cqh;
    transform-origin: bottom;
    animation: rise var(--beat) ease-out;
  }

  .cobra .face {
    background: radial-gradient(#2f6b34, #0e2412);
    color: #b6f5a8;
  }

  .words {
    grid-row: 3;
    font-size: 0.92rem;
    line-height: 1.25;
    overflow-wrap: anywhere;
    animation: reveal var(--beat);
  }

  .words b {
    color: var(--light);
    font: 750 1.7rem/1.3 var(--display);
  }

  small {
    color: #d9c9a8;
    font-size: 0.78rem;
  }

  /* Large text on a phone. */
  @container (max-width: 15.5rem) {
    .opening {
      grid-template-rows: auto 4rem auto;
      overflow-y: auto;
    }

    .rays {
      display: none;
    }

    .words b {
      font-size: 1.1rem;
    }
  }

  @keyframes dim {
    0% {
      opacity: 0;
    }
    15% {
      opacity: 1;
    }
  }

  @keyframes rattle {
    14%,
    26%,
    38% {
      rotate: -2.5deg;
    }
    20%,
    32% {
      rotate: 2.5deg;
    }
    8%,
    44% {
      rotate: 0deg;
    }
  }

  @keyframes lift {
    0%,
    44% {
      filter: none;
      transform: none;
    }
    50% {
      transform: scaleY(0.1);
    }
    58% {
      filter: brightness(0.55);
      transform: scaleY(1.25);
    }
  }

  @keyframes rise {
    0%,
    52% {
      transform: translateY(14cqh) scale(0) rotateY(270deg);
    }
    80% {
      transform: translateY(-4cqh) scale(1.08) rotateY(0);
    }
  }

  @keyframes reveal {
    0%,
    62% {
      opacity: 0;
    }
    85% {
      opacity: 1;
    }
  }

  @keyframes turn {
    from {
      rotate: -90deg;
    }
  }
</style>
