<script lang="ts">
  import { plural } from '#machines/core/words.ts';
  import type { Patatrap } from '#machines/patatrap-quest/game.ts';
  import { stepsTo } from '#machines/patatrap-quest/moving.ts';
  import { BOSS_NAMES, ITEM_NAMES } from '#machines/patatrap-quest/names.ts';
  import type { Move } from '#machines/patatrap-quest/moves.ts';
  import type { TableProps } from '#src/play/look.ts';
  import { BOSS_ART, ITEM_ART } from './art.ts';
  import Boss from './Boss.svelte';

  const { view, latest, controls, hints }: TableProps<Patatrap> = $props();

  const boss = $derived(BOSS_ART[view.adventure]);
  const holdsCard = $derived(view.phase === 'ejected' || view.phase === 'crystalBall');
  const [move, caption] = $derived.by((): [Move, string] => {
    if (holdsCard) return [{ type: 'putBack' }, 'Put back'];
    if (view.phase === 'draw') return [{ type: 'draw' }, 'Draw'];
    return [{ type: 'move', to: 'tower' }, `Climb ${stepsTo(view, 'tower')}`];
  });
  const hit = $derived(latest.find((event) => event.type === 'hit'));
  const face = $derived(holdsCard ? view.topCard : hit?.item);
  const missed = $derived(view.phase === 'ejected');
  const mood = $derived(
    view.phase === 'over' ? 'flee' : hit ? 'flinch' : missed ? 'gloat' : 'calm',
  );
  const recalled = $derived(hints && !holdsCard ? view.topCard : null);
  const label = $derived(
    `${BOSS_NAMES[view.adventure]}’s tower, ${plural(view.deckSize, 'card')}` +
      (recalled ? `, ${ITEM_NAMES[recalled]} on top` : ''),
  );
</script>

<button
  {...controls.move(move)}
  aria-label={controls.can(move) ? `${caption}: ${label}` : label}
  data-part="tower"
  data-key
  style:--colour={boss.colour}
>
  <span class={['boss', { fled: view.phase === 'over' }]}>
    {#key hit}<span class={{ struck: hit }}><Boss boss={view.adventure} {mood} /></span>{/key}
  </span>
  {#if holdsCard || hit}
    {const art = $derived(face && ITEM_ART[face])}
    {#key latest}
      <span class={['face', { won: hit, missed }]} style:color={art?.colour}>
        {#if art}<art.Icon />{:else}?{/if}
        {#if hit || missed}<span class="verdict">{hit ? 'Hit!' : 'Miss!'}</span>{/if}
      </span>
    {/key}
  {/if}
  {#if recalled}
    {const { Icon, colour } = $derived(ITEM_ART[recalled])}
    <span class="recalled" style:color={colour} title="You saw this on top"><Icon /></span>
  {/if}
  <span class="caption">{controls.can(move) ? caption : BOSS_NAMES[view.adventure]}</span>
</button>

<style>
  button {
    position: absolute;
    top: 35cqw;
    left: 35cqw;
    width: 30cqw;
    height: 30cqw;
    padding: 0;
    border: 0;
    border-radius: 50%;
    background: radial-gradient(circle at 50% 35%, #fff3, #0000 65%), var(--colour);
    cursor: default;
    perspective: 60cqw;
  }

  button[data-move] {
    box-shadow:
      0 0 0 0.9cqw var(--glow),
      0 0 6cqw 3cqw #ffc933b0;
    cursor: pointer;
  }

  button[data-suggested] {
    box-shadow:
      0 0 0 0.9cqw var(--glow),
      0 0 0 1.8cqw #fff,
      0 0 7cqw 4cqw #ffc933;
  }

  button:focus-visible {
    outline-color: #fff;
    outline-offset: 4cqw;
  }

  span {
    position: absolute;
    display: grid;
    place-items: center;
  }

  .boss {
    inset: 0 0 6cqw;
    font-size: 21cqw;
    transition: all calc(var(--tempo) * 1.4s) calc(var(--tempo) * 1s);
  }

  .fled {
    opacity: 0.15;
    rotate: 200deg;
    scale: 0.5;
  }

  .face,
  .recalled {
    border-radius: 50%;
    background: #fdf6e4;
    box-shadow: 0 0.6cqw 2cqw #0009;
  }

  .face {
    --rim: var(--colour);

    inset: 1cqw 3.5cqw 6cqw;
    border: 1.1cqw solid var(--rim);
    color: var(--colour);
    font: 700 13cqw/1 var(--display);
    animation: flip calc(var(--tempo) * 450ms);
  }

  .verdict {
    top: -4.5cqw;
    padding: 0.6cqw 2.4cqw;
    border: 0.4cqw solid #fff;
    border-radius: 1.4cqw;
    background: var(--rim);
    color: #fff;
    font-size: 4.6cqw;
    rotate: -7deg;
  }

  .missed {
    --rim: #c0261c;
  }

  .struck {
    animation: reel calc(var(--tempo) * 600ms) calc(var(--tempo) * 1100ms);
  }

  .won {
    --rim: #1b7a3a;

    opacity: 0;
    animation: take calc(var(--tempo) * 1500ms);
  }

  .recalled {
    top: 1cqw;
    right: -1cqw;
    width: 10cqw;
    height: 10cqw;
    font-size: 6.4cqw;
    rotate: 10deg;
  }

  .caption {
    bottom: 2.4cqw;
    left: 50%;
    padding: 0.7cqw 2cqw;
    border-radius: 3cqw;
    font: 700 3.7cqw/1.1 var(--display);
    white-space: nowrap;
    translate: -50%;
  }

  [data-move] .caption {
    background: var(--glow);
    color: #2a1c00;
  }

  @keyframes flip {
    from {
      transform: rotateY(90deg);
    }
  }

  @keyframes reel {
    20%,
    60% {
      rotate: -16deg;
      scale: 0.85;
    }
    40%,
    80% {
      rotate: 12deg;
    }
  }

  @keyframes take {
    0% {
      opacity: 1;
      transform: rotateY(90deg);
    }
    25%,
    75% {
      opacity: 1;
      transform: none;
    }
    100% {
      transform: translateY(22cqw) scale(0.4);
    }
  }
</style>
