<!-- @component A battle. Each defence sits under the attack that it cancels. -->
<script lang="ts">
  import { enemyPool, givenSymbols, heroPool, isHeroDie } from '#machines/avel/clash.ts';
  import type { Avel } from '#machines/avel/game.ts';
  import { CLASHES, type DieColour, type Face } from '#machines/avel/pieces.ts';
  import type { Battle } from '#machines/avel/state.ts';
  import { enemyOf, heroOf, toughnessLeft } from '#machines/avel/lookups.ts';
  import { nth, range, unique } from '#machines/core/lists.ts';
  import { capitalised, listed } from '#machines/core/words.ts';
  import type { TableProps } from '#src/play/look.ts';
  import { enemyIcon, enemyInk, HEROES } from './art.ts';
  import Die from './Die.svelte';
  import Token from './Token.svelte';
  import Toughness from './Toughness.svelte';
  import { PENALTY_TEXTS } from './words.ts';

  interface Shown {
    own: boolean;
    face: Face;
    colour?: DieColour;
    /** Its place in the roll. An added symbol has none. */
    die?: number;
  }

  const { view, names, controls, battle }: TableProps<Avel> & { battle: Battle } = $props();
  const hero = $derived(heroOf(view));
  const enemy = $derived(enemyOf(view, battle.enemy));
  const figure = $derived(nth(HEROES, view.active));
  const rolled = $derived(view.phase !== 'ready');
  const shown: Shown[] = $derived([
    ...battle.dice.map(({ colour, face }, die) => ({ own: isHeroDie(colour), face, colour, die })),
    ...battle.added.map((face) => ({ own: true, face })),
    ...givenSymbols(enemy).map((face) => ({ own: false, face })),
  ]);
  const showing = (own: boolean, ...faces: Face[]): Shown[] =>
    faces.flatMap((face) => shown.filter((each) => each.own === own && each.face === face));
  const lanes = $derived([
    {
      title: `${names[view.active]} attacks`,
      hits: showing(true, 'attack', 'spell'),
      blocks: showing(false, 'defence'),
    },
    {
      title: 'The enemy attacks',
      hits: showing(false, 'attack'),
      blocks: showing(true, 'defence'),
    },
  ]);
  const picks = $derived(!!battle.using && battle.using.aid.trick.kind !== 'change');
</script>

{#snippet symbol({ colour, face, die }: Shown)}
  {#if picks && die !== undefined}
    <button
      class={['die', { picked: battle.using?.picked.includes(die) }]}
      {...controls.move({ type: 'pick', die })}
    >
      <Die {colour} {face} />
    </button>
  {:else}
    <span class="die"><Die {colour} {face} /></span>
  {/if}
{/snippet}

<section aria-label="Battle">
  <header>
    <div>
      <span class="figure"><Token icon={figure.icon} ink={figure.colour} shape="pawn" /></span>
      <b>{names[view.active]}</b>
      <Toughness left={hero.toughness} full={view.components.hero.toughness} />
    </div>
    <p>Clash <b>{battle.clash + Number(!rolled)}</b> of {CLASHES}</p>
    <div>
      <span class="figure"><Token icon={enemyIcon(enemy)} ink={enemyInk(enemy)} /></span>
      <b>{capitalised(enemy.name)}</b>
      <Toughness left={toughnessLeft(enemy)} full={enemy.toughness} />
    </div>
  </header>
  <p class="facts">
    A {listed(enemy.colours)} enemy{enemy.penalty ? `: ${PENALTY_TEXTS[enemy.penalty]}` : ''}
  </p>

  {#if rolled}
    {#each lanes as { title, hits, blocks }, lane (lane)}
      <div class="lane">
        <p>{title}</p>
        <div class="pairs">
          {#each range(Math.max(hits.length, blocks.length)) as pair (pair)}
            {const hit = $derived(hits[pair])}
            {const block = $derived(blocks[pair])}
            <span class={['pair', { cancelled: hit && block, wasted: !hit }]}>
              {#if hit}{@render symbol(hit)}{/if}{#if block}{@render symbol(block)}{/if}
            </span>
          {/each}
        </div>
        <strong>{Math.max(0, hits.length - blocks.length)}<small>damage</small></strong>
      </div>
    {/each}
    <div class="pairs blanks">
      {#each shown.filter(({ face }) => face === 'blank') as blank (blank.die)}{@render symbol(
          blank,
        )}{/each}
    </div>
  {:else}
    <div class="pools">
      {#each [heroPool(view.components, hero, enemy, battle.boosts), enemyPool(enemy)] as pool, side (side)}
        <div class="pairs">
          {#each pool as colour, die (die)}<span class="die"><Die {colour} /></span>{/each}
        </div>
        <div class="faces" aria-hidden="true">
          {#each battle.clash ? [] : unique(pool) as colour (colour)}
            <small>{colour}</small>
            {#each view.components.dice[colour] as face, n (n)}<Die {colour} {face} />{/each}
          {/each}
        </div>
      {/each}
    </div>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 0.3rem;
    min-height: calc(var(--frame-height) + var(--tap));
    padding: 0.7rem 0.5rem 0.4rem;
    border-radius: var(--radius);
    background:
      url('./battlefield.svg') bottom / auto 8rem repeat-x,
      radial-gradient(circle at 50% 0, #6b2c4c, transparent 70%) #221838;
    color: #fff6e6;
    font-size: 0.88rem;
    line-height: 1.2;
    text-align: center;
  }

  header,
  .pools {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    align-items: center;
  }

  header div {
    display: grid;
    justify-items: center;
    overflow-wrap: anywhere;
  }

  header p b {
    display: block;
    font: 700 1.7rem/1 var(--display);
  }

  .figure {
    display: flex;
    font-size: 2.5rem;
  }

  .facts {
    color: #ffd9a8;
  }

  .pools {
    flex: 1;
    grid-auto-flow: column;
    grid-template: auto auto / 1fr 1fr;
    align-content: center;
    gap: 0.4rem 0.5rem;
    padding-bottom: 2rem;
  }

  /* The six faces of each colour of die, shown before the first clash. */
  .faces {
    display: grid;
    grid-template-columns: repeat(7, auto);
    align-items: center;
    place-self: start center;
    gap: 3px 1px;
    font-size: clamp(0.6rem, 3.3cqi, 1.05rem);
  }

  .faces small {
    padding-right: 0.2rem;
    text-align: right;
  }

  .lane {
    display: grid;
    flex: 1;
    grid-template: auto minmax(var(--tap), 1fr) / 1fr auto;
    align-items: center;
    padding: 0.25rem 0.5rem;
    border-radius: 12px;
    background: #3b2b56d9;
    text-align: left;
  }

  .lane strong {
    grid-area: 1 / 2 / 3;
    font: 700 2rem/1 var(--display);
    text-align: center;
  }

  small {
    display: block;
    font: 600 0.72rem var(--text);
  }

  .pairs {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
  }

  .pools .pairs,
  .blanks {
    justify-content: center;
    min-height: var(--tap);
  }

  .blanks {
    align-items: center;
  }

  .blanks:has(.die)::before {
    margin-right: 0.3rem;
    content: 'Blank';
  }

  .pair {
    position: relative;
    display: flex;
    border-radius: 10px;
  }

  .cancelled {
    background: #0007;
  }

  .cancelled::after {
    position: absolute;
    inset: 47% 2px;
    border-radius: 2px;
    background: #ff6b61;
    animation: strike calc(0.9s * var(--tempo));
    content: '';
    pointer-events: none;
    rotate: -12deg;
  }

  .wasted :global([role='img']) {
    opacity: 0.6;
  }

  .die {
    display: grid;
    place-items: center;
    width: var(--tap);
    height: var(--tap);
    padding: 0;
    border: 0;
    border-radius: 11px;
    background: none;
    font-size: 1.6rem;
  }

  span.die {
    animation: tumble calc(0.45s * var(--tempo)) ease-out;
  }

  .die[data-move] {
    box-shadow: inset 0 0 0 2px #fff;
  }

  .die[data-suggested] {
    background: var(--glow);
    box-shadow: 0 0 8px 3px var(--glow);
  }

  .picked {
    rotate: 20deg;
    scale: 0.8;
  }

  @container (max-width: 21rem) {
    .faces {
      display: none;
    }

    .pools {
      grid-template-rows: auto;
      padding: 0;
    }
  }

  @container (min-width: 42rem) {
    section {
      font-size: 1rem;
    }

    .die {
      width: 3.6rem;
      height: 3.6rem;
      font-size: 2.15rem;
    }
  }

  /* Large text on a phone. */
  @container (max-width: 15.5rem) {
    header {
      grid-template-columns: 1fr 1fr;
      align-items: start;
    }

    header p {
      grid-area: 1 / 1 / 2 / 3;
    }

    header p b {
      display: inline;
    }

    .die {
      font-size: calc(var(--tap) * 0.58);
    }
  }

  @keyframes tumble {
    from {
      rotate: -200deg;
      scale: 0.2;
    }
  }

  @keyframes strike {
    0%,
    60% {
      scale: 0 1;
    }
  }
</style>
