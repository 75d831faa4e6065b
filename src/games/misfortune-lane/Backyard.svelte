<script lang="ts">
  import { range } from '#machines/core/lists.ts';
  import { plural } from '#machines/core/words.ts';
  import { fullHealth, tally } from '#machines/misfortune-lane/confront.ts';
  import type { Lane } from '#machines/misfortune-lane/game.ts';
  import { aCard } from '#machines/misfortune-lane/names.ts';
  import { searcher } from '#machines/misfortune-lane/state.ts';
  import type { TableProps } from '#src/play/look.ts';
  import Building from './Building.svelte';
  import CardFace from './CardFace.svelte';
  import Clover from './Clover.svelte';
  import Figure from './Figure.svelte';
  import Icon from './Icon.svelte';
  import Portrait from './Portrait.svelte';
  import { isSearching, lastOf } from './view-queries.ts';
  import Rounds from './Rounds.svelte';

  const { view, controls, latest }: TableProps<Lane> = $props();

  const { top, rest } = $derived(view.piles.treehouse);
  const size = $derived(top.length + rest.length);
  const discarded = $derived(view.discards.at(-1));
  const active = $derived(isSearching(view) ? searcher(view) : undefined);
  const hit = $derived(lastOf(latest, 'hit'));
  const safe = $derived(view.health - tally(view).damage);
  const mood = $derived({
    hurt: !!hit?.damage,
    lunges: lastOf(latest, 'drew')?.card === 'ambush' || !!lastOf(latest, 'played'),
    rises: !!lastOf(latest, 'unmasked'),
    beaten: view.health === 0,
  });
</script>

<div class={['yard', { dawn: view.phase === 'over' }]} data-focus>
  <svg class="land" viewBox="0 0 400 200" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
    <path
      class="stars"
      d="M20 50h.1M75 38h.1M150 55h.1M190 42h.1M228 70h.1M262 44h.1M340 40h.1M384 66h.1M170 88h.1"
    />
    <path
      fill="#201a3d"
      d="M0 200v-62h130v-16l16-13 16 13v10h14v-26l8-24 8 24v26h16v-12l18-14 18 14v20h100v-18l20-15 20 15v78z"
    />
    <path fill="#ffe08a" d="M142 125h6v7h-6zm40-12h4v8h-4zm41 11h6v7h-6z" />
    <path fill="#15262b" d="M0 200v-34q100-18 200-6t200-4v44z" />
  </svg>
  <Rounds {view} />
  <div class="tree"><Building place="treehouse" /></div>
  <div class="kids" aria-hidden="true">
    {#each view.kids as { name, turn } (name)}
      <span class={turn} data-active={name === active?.name || undefined}>
        <Portrait kid={name} scared={turn === 'caught' && view.health > 0} />
      </span>
    {/each}
  </div>

  <div class="piles">
    <button
      {...controls.move({ type: 'draw' })}
      data-suggested={undefined}
      aria-label="Deck {size}{top[0] ? `, ${aCard(top[0])} on top` : ''}"
    >
      {#if top[0]}
        <CardFace card={top[0]} components={view.components} />
      {:else}
        <span class="back"><Clover /></span>
      {/if}
      <small>Deck {size}</small>
    </button>
    <div role="img" aria-label="Discard pile, {plural(view.discards.length, 'card')}">
      {#if discarded}
        <CardFace card={discarded} components={view.components} />
      {:else}
        <span class="back empty"></span>
      {/if}
      <small>Discard {view.discards.length}</small>
    </div>
  </div>

  <div class="monster" data-active={!active || undefined}>
    {#key latest}
      <div class={['figure', mood]}><Figure monster={view.monster} /></div>
      {#if hit?.damage}<b class="damage" aria-hidden="true">−{hit.damage}</b>{/if}
    {/key}
    <span
      class="health"
      data-key
      role="img"
      aria-label="Health {view.health} of {fullHealth(view)}"
    >
      <b>{view.health}</b>
      {#each range(fullHealth(view)) as heart (heart)}
        <i class={{ left: heart < view.health, safe: heart < safe }}><Icon name="hearts" /></i>
      {/each}
    </span>
  </div>
</div>

<style>
  .yard {
    position: relative;
    isolation: isolate;
    container-type: inline-size;
    width: 100%;
    max-height: var(--scene, none);
    aspect-ratio: 2.1;
    overflow: hidden;
    border-radius: var(--radius);
    background:
      radial-gradient(circle at 80% 62%, #8a6bc088, #0000 30%),
      linear-gradient(#171334, #44377a 75%);
    box-shadow: var(--shadow);
  }

  /* In a low yard the tree reaches up to the rounds. */
  .yard > :global(.rounds) {
    z-index: 1;
  }

  .dawn {
    background: linear-gradient(#5d6fb5, #f7b071 70%);
  }

  .land {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }

  .stars {
    stroke: #fffc;
    stroke-width: 2.2;
    stroke-linecap: round;
  }

  .tree {
    position: absolute;
    bottom: 3cqi;
    left: -7cqi;
    width: 43cqi;
    filter: brightness(0.82);
  }

  .kids {
    position: absolute;
    bottom: 17cqi;
    left: 1cqi;
    display: flex;
    justify-content: center;
    width: 26cqi;
    font-size: 7cqi;
  }

  .kids span {
    display: grid;
    margin-inline: -0.4cqi;
    transition: translate calc(var(--tempo) * 300ms);
  }

  .searching {
    translate: 0 -2cqi;
  }

  .piles {
    position: absolute;
    bottom: 1.2cqi;
    left: 24cqi;
    display: flex;
    font-size: clamp(15px, 4.6cqi, 32 * var(--px));
  }

  .piles > * {
    display: grid;
    justify-items: center;
    gap: 0.2em;
    min-width: var(--tap);
    padding: 0.2em 0.1em 0;
    border: 0;
    border-radius: 0.5em;
    background: none;
  }

  button:focus-visible {
    outline-color: #fff;
  }

  .back {
    display: grid;
    place-items: center;
    width: 2.5em;
    height: 3.1em;
    border: 0.13em solid #fff8e8;
    border-radius: 0.4em;
    background: repeating-linear-gradient(45deg, #fff1 0 3px, #0000 0 7px), #1f5a57;
    color: #bfe6dc;
    box-shadow: 2px 2px 0 #b9b09a;
  }

  [data-move] .back {
    box-shadow:
      2px 2px 0 #b9b09a,
      0 0 12px 3px #ffd43b99;
  }

  .empty {
    border: 2px dashed #fff6;
    background: none;
    box-shadow: none;
  }

  small,
  .health {
    padding: 0 0.35em;
    border-radius: 1em;
    background: #120e1e;
    color: #fff8e8;
    font-size: max(12px, 0.62em);
    font-weight: 750;
    white-space: nowrap;
  }

  .monster {
    position: absolute;
    right: 1cqi;
    bottom: 1.2cqi;
    display: grid;
    justify-items: center;
    width: 36cqi;
  }

  .figure {
    width: min(33cqi, var(--scene, 30rem) - 4rem);
    margin-bottom: -2cqi;
    transform-origin: bottom;
    animation-duration: calc(var(--tempo) * 700ms);
  }

  .hurt {
    animation-name: hurt;
  }

  .lunges {
    animation-name: lunge;
  }

  .rises {
    animation-name: rise;
  }

  .beaten {
    opacity: 0.55;
    filter: grayscale(1);
    scale: 0.85 0.7;
  }

  .health {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.04em;
    padding-inline: 0.5em;
    font-size: 3cqi;
  }

  .health i {
    display: grid;
    color: #4d4560;
  }

  /* The hearts that the attack in hand would take. */
  .health .left {
    color: #ffd43b;
  }

  .health .safe {
    color: #ff6b7d;
  }

  .health b {
    margin-right: 0.2em;
    font: 700 max(14px, 1.3em) / 1.3 var(--display);
  }

  .damage {
    position: absolute;
    top: 2cqi;
    left: -3cqi;
    padding: 0 0.3em;
    border-radius: 0.4em;
    background: #ffd43b;
    color: #3d1010;
    font: 800 6cqi/1.3 var(--display);
    rotate: -10deg;
  }

  @keyframes hurt {
    20%,
    60% {
      filter: brightness(2);
      rotate: 6deg;
    }

    40% {
      rotate: -5deg;
    }
  }

  @keyframes lunge {
    35% {
      scale: 1.25;
      translate: -8cqi;
    }
  }

  @keyframes rise {
    from {
      filter: brightness(0);
      scale: 0.4;
    }
  }
</style>
