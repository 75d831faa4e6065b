<!--
  @component
  The inside of the bag. Only what is under the hand can be made out. Letting go on a token takes it,
  and when the count runs out the hand takes the nearest.
-->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Shape } from '#machines/avel/pieces.ts';
  import type { View } from '#machines/avel/view.ts';
  import { MAX_SEED, Random, seedState } from '#machines/core/random.ts';
  import type { Point } from '#src/play/table/camera.ts';
  import { SHAPE_ICONS } from './art.ts';
  import { COUNT, jumble, nearest, touched, type Lump } from './groping.ts';
  import Icon from './Icon.svelte';

  const { view, ongrab }: { view: View; ongrab: (shape: Shape) => void } = $props();

  const FEELS: Record<Shape, string> = {
    weapon: 'Long and sharp…',
    shield: 'Flat and round…',
    helmet: 'Hard and hollow…',
    elixir: 'Smooth, and it sloshes…',
  };
  /** The milliseconds for which a press is a tap, which only moves the hand to a new token. */
  const TAP = 300;
  /** The bag stays for this long after a grab, so that a late tap does not land on the map. */
  const PULL = 700;

  const random = new Random(seedState(Date.now() % MAX_SEED, 0));
  const lumps = untrack(() => jumble(view, random));
  let hand = $state.raw<Point>({ x: 50, y: 0 });
  let left = $state(COUNT);
  let press: { readonly at: number; readonly from: Lump | undefined } | undefined;
  let held = $state.raw<Lump>();
  const felt = $derived(held ?? touched(lumps, hand));

  function grab(lump: Lump): void {
    held = hand = lump;
  }

  $effect(() => {
    if (held) {
      const timer = setTimeout(ongrab, PULL, held.shape);
      return () => clearTimeout(timer);
    }
    const timer = setInterval(() => {
      // The count waits for a player who has been called away, or is reading a rule.
      if (document.hidden || document.querySelector('dialog[open]')) return;
      if (--left === 0) grab(nearest(lumps, hand));
    }, 1000);
    return () => clearInterval(timer);
  });

  function reach({ currentTarget, clientX, clientY }: PointerEvent): void {
    if (held || !(currentTarget instanceof Element)) return;
    const { x, y, width, height } = currentTarget.getBoundingClientRect();
    hand = { x: (100 * (clientX - x)) / width, y: (100 * (clientY - y)) / height };
  }

  function onpointerdown(event: PointerEvent): void {
    press = { at: event.timeStamp, from: felt };
    reach(event);
  }

  function onpointerup({ timeStamp }: PointerEvent): void {
    const isMeant = press && (timeStamp - press.at > TAP || press.from === felt);
    press = undefined;
    if (felt && isMeant) grab(felt);
  }
</script>

<div class="grope">
  <p aria-live="polite">
    {held
      ? 'Got something!'
      : felt
        ? FEELS[felt.shape]
        : 'Slide your finger about. Let go to grab!'}
  </p>
  <div
    class="inside"
    role="presentation"
    data-bag
    data-active
    style:--hand="{hand.x}% {hand.y}%"
    {onpointerdown}
    onpointermove={reach}
    {onpointerup}
  >
    {#each lumps as lump (lump)}
      <span
        class={{ felt: lump === felt }}
        data-shape={lump.shape}
        style="left:{lump.x}%;top:{lump.y}%;rotate:{lump.turn}deg"
      >
        <Icon name={SHAPE_ICONS[lump.shape]} />
      </span>
    {/each}
    <div class="dark"></div>
  </div>
  {#key left}<b class={{ late: left <= 2 }} role="timer">{left}</b>{/key}
</div>

<style>
  .grope {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: 2.2rem minmax(0, 1fr) / minmax(0, 34rem);
    justify-content: center;
  }

  p {
    align-self: center;
    padding-right: 2.6rem;
    font: 650 1rem/1.1 var(--display);
  }

  .inside {
    position: relative;
    container-type: size;
    overflow: hidden;
    border: 7px solid #b5443a;
    border-radius: 34% 34% 42% 42% / 40% 40% 46% 46%;
    outline: 2px dashed #ffd84d;
    outline-offset: -5px;
    background: repeating-linear-gradient(45deg, #0001 0 3px, #0000 3px 6px) #e08a5c;
    cursor: grab;
    touch-action: none;
    user-select: none;
  }

  span {
    position: absolute;
    display: flex;
    color: #3a1220;
    font-size: 27cqmin;
    transition: scale 0.12s;
    translate: -50% -50%;
  }

  .felt {
    color: #fff6dc;
    filter: drop-shadow(0 0 3px #3a1220);
    scale: 1.25;
  }

  /* The light is wider than a finger, which would otherwise hide all that it shows. */
  .dark {
    position: absolute;
    inset: 0;
    background: radial-gradient(circle at var(--hand), #0000 17cqmin, #1b0812 36cqmin);
  }

  b {
    position: absolute;
    top: 0;
    right: 0;
    display: grid;
    place-items: center;
    width: 2.6rem;
    height: 2.6rem;
    border-radius: 50%;
    background: var(--glow);
    color: #221838;
    font: 800 1.7rem/1 var(--display);
    animation: beat calc(0.3s * var(--tempo)) ease-out;
  }

  .late {
    background: #c8261d;
    color: #fff;
  }

  @keyframes beat {
    from {
      scale: 1.5;
    }
  }
</style>
