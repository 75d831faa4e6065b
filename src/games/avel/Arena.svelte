<!-- @component A battle. Each defence sits beside the attack that it cancels. -->
<script lang="ts">
  import { enemyPool, givenSymbols, heroPool, isHeroDie } from '#machines/avel/clash.ts';
  import type { Avel } from '#machines/avel/game.ts';
  import { CLASHES, type DieColour, type Face } from '#machines/avel/pieces.ts';
  import type { Battle } from '#machines/avel/state.ts';
  import { enemyOf, heroOf, toughnessLeft } from '#machines/avel/lookups.ts';
  import { range, unique } from '#machines/core/lists.ts';
  import { capitalised, listed } from '#machines/core/words.ts';
  import type { TableProps } from '#src/play/look.ts';
  import { enemyIcon, enemyInk } from './art.ts';
  import Cube from './Cube.svelte';
  import Die from './Die.svelte';
  import Hero from './Hero.svelte';
  import { scrolledTo } from './scroll.ts';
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

  const { view, names, controls, latest, battle }: TableProps<Avel> & { battle: Battle } = $props();
  const hero = $derived(heroOf(view));
  const enemy = $derived(enemyOf(view, battle.enemy));
  const blow = $derived(latest.find((event) => event.type === 'clashed'));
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

{#snippet cube(colour: DieColour, place: number, face?: Face)}
  <Cube {colour} {face} {place} faces={view.components.dice[colour]} />
{/snippet}

{#snippet symbol({ colour, face, die = 0 }: Shown)}
  {#if !colour}
    <span class="die"><Die {face} /></span>
  {:else if picks}
    <button
      class={['die', { picked: battle.using?.picked.includes(die) }]}
      {...controls.move({ type: 'pick', die })}
    >
      {@render cube(colour, die, face)}
    </button>
  {:else}
    {#key battle.dice[die]}<span class="die">{@render cube(colour, die, face)}</span>{/key}
  {/if}
{/snippet}

{#snippet wound(amount = 0)}{#if amount > 0}<em aria-hidden="true">−{amount}</em>{/if}{/snippet}

<section aria-label="Battle" class={{ rolled }} {@attach scrolledTo(controls.turn.suggested)}>
  <header>
    <div>
      {#key blow}
        <span class={['figure', { lunges: blow?.dealt, reels: blow?.taken }]} data-active>
          <Hero {view} seat={view.active} />{@render wound(blow?.taken)}
        </span>
      {/key}
      <b>{names[view.active]}</b>
      <Toughness left={hero.toughness} full={view.components.hero.toughness} />
    </div>
    <p data-part="clash">Clash <b>{battle.clash + Number(!rolled)}</b> of {CLASHES}</p>
    <div data-key>
      {#key blow}
        <span class={['figure', 'foe', { lunges: blow?.taken, reels: blow?.dealt }]}>
          <i><Token icon={enemyIcon(enemy)} ink={enemyInk(enemy)} /></i>{@render wound(blow?.dealt)}
        </span>
      {/key}
      <b>{capitalised(enemy.name)}</b>
      <Toughness left={toughnessLeft(enemy)} full={enemy.toughness} />
    </div>
  </header>
  <p class="facts">
    A {listed(enemy.colours)} enemy{enemy.penalty ? `: ${PENALTY_TEXTS[enemy.penalty]}` : ''}
  </p>

  {#if rolled}
    {#each lanes as { title, hits, blocks }, lane (lane)}
      <div class="lane" data-key>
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
        <div class="pairs" data-key>
          {#each pool as colour, die (die)}<span class="die">
              {@render cube(colour, die)}
            </span>{/each}
        </div>
        <div class="faces" aria-hidden="true" data-key>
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
    --figure: clamp(3.2rem, (100dvh - 26rem) * 0.36, 10rem);

    display: flex;
    flex-direction: column;
    gap: 0.25rem;
    min-height: var(--scene-height, 21rem);
    padding: 0.4rem 0.5rem 0.2rem;
    overflow: hidden auto;
    border-radius: var(--radius);
    background:
      url('./battlefield.svg') bottom / auto 8rem repeat-x,
      radial-gradient(circle at 50% 0, #6b2c4c, transparent 70%) #221838;
    color: #fff6e6;
    font-size: 0.88rem;
    line-height: 1.2;
    text-align: center;
  }

  .rolled {
    --figure: clamp(2.6rem, (100dvh - 26rem) * 0.3, 8rem);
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
    --forward: 1;

    position: relative;
    display: flex;
    align-items: center;
    height: 1em;
    font-size: var(--figure);
  }

  .foe {
    --forward: -1;
  }

  .foe i {
    display: flex;
    font-size: 0.64em;
  }

  .lunges {
    animation: lunge calc(0.45s * var(--tempo)) ease-in-out;
  }

  .reels > :global(:first-child) {
    animation: reel calc(0.1s * var(--tempo)) calc(0.2s * var(--tempo)) 4 alternate;
  }

  em {
    position: absolute;
    top: 0;
    left: 85%;
    color: #ff8f87;
    font: 900 max(1.2rem, 0.36em) / 1 var(--display);
    white-space: nowrap;
    animation: pop calc(0.5s * var(--tempo)) ease-out;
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
  }

  /* The six faces of each colour of die, shown before the first clash. */
  .faces {
    display: grid;
    grid-template-columns: repeat(7, auto);
    align-items: center;
    place-self: start center;
    gap: 3px 1px;
    font-size: clamp(0.6rem, 3cqi, 0.9rem);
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
    padding: 0.15rem 0.5rem;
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
    font: 600 0.75rem var(--text);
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
    animation: strike calc(1.1s * var(--tempo));
    content: '';
    pointer-events: none;
    rotate: -12deg;
  }

  .wasted .die > :global([role='img']) {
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

  /* These dice have landed already. */
  button.die {
    --tempo: 0;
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
    @media (min-height: 36rem) {
      section {
        font-size: 1rem;
      }

      .die {
        width: clamp(3rem, 9dvh, 4.4rem);
        height: clamp(3rem, 9dvh, 4.4rem);
        font-size: clamp(1.8rem, 5.4dvh, 2.6rem);
      }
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

  @keyframes lunge {
    45% {
      rotate: calc(var(--forward) * 16deg);
      translate: calc(var(--forward) * 0.9em);
    }
  }

  @keyframes reel {
    to {
      filter: brightness(1.8);
      translate: calc(var(--forward) * -0.12em);
    }
  }

  @keyframes pop {
    0%,
    40% {
      opacity: 0;
      scale: 2.5;
    }
  }

  @keyframes strike {
    0%,
    75% {
      scale: 0 1;
    }
  }
</style>
