<!-- @component Dawn and the heroes in their gear, or the night that beat them. -->
<script lang="ts">
  import type { Avel } from '#machines/avel/game.ts';
  import { CASTLE } from '#machines/avel/pieces.ts';
  import { range } from '#machines/core/lists.ts';
  import type { FinaleProps } from '#src/play/show/show.ts';
  import { enemyIcon } from '../art.ts';
  import Hero from '../Hero.svelte';
  import Icon from '../Icon.svelte';
  import { BOSS_KINDS } from './creature.ts';
  import Skyline from './Skyline.svelte';

  const { view, result }: FinaleProps<Avel> = $props();
  const won = $derived(result.winners.length > 0);

  /** Whatever got into the castle, or else the quest's boss, or else the clock. */
  const culprit = $derived.by(() => {
    const intruder = view.enemies.find(({ tile, goal }) => tile === CASTLE && goal === CASTLE);
    const kind = BOSS_KINDS[view.choice.quest];
    if (intruder) return enemyIcon(intruder);
    return kind ? enemyIcon({ name: kind, kind }) : 'sands-of-time';
  });
</script>

<div class={['sky', { won }]}>
  <span class="orb">
    {#if !won}<Icon name={culprit} />{/if}
  </span>
  {#if won}
    <Skyline ground="#3f9a4e" walls="#8a7fab" windows="#fff3c9" />
    {#each range(14) as fleck (fleck)}
      <i style:--fleck={fleck} style:top="{(fleck * 29) % 55}%"></i>
    {/each}
  {:else}
    <Skyline ground="#0d0818" walls="#160e28" windows="#e5304d" />
  {/if}
  <div class="heroes">
    {#each view.heroes.keys() as seat (seat)}<span style:--seat={seat}>
        <Hero {view} {seat} />
      </span>{/each}
  </div>
</div>

<style>
  .sky {
    --skyline: 58cqh;

    position: absolute;
    inset: 0;
    background: linear-gradient(#12091f, #3a1238 55%, #a3283f);
  }

  .won {
    --skyline: 80cqh;

    background: linear-gradient(#6db7ec, #ffe2a0 80%);
  }

  .orb {
    position: absolute;
    top: 6cqh;
    left: calc(50% - 29cqh);
    display: grid;
    place-items: center;
    width: 58cqh;
    height: 58cqh;
    border-radius: 50%;
    background: #07040d;
    box-shadow: 0 0 10cqh 2cqh #e5304d;
    color: #ff5a52;
    font-size: 38cqh;
    animation: rise 1.6s ease-out;
  }

  .won .orb {
    background: #fff3b0;
    box-shadow: 0 0 16cqh 6cqh #ffd84d;
  }

  i {
    position: absolute;
    left: calc(var(--fleck) * 7% + 3%);
    width: 4cqh;
    height: 2cqh;
    background: hsl(calc(var(--fleck) * 67) 80% 55%);
    rotate: calc(var(--fleck) * 50deg);
    animation: flutter 2.4s ease-out;
  }

  /* The heroes stand to either side, and leave the castle's gate in view. */
  .heroes {
    position: absolute;
    inset: auto 2% 2cqh;
    display: flex;
    justify-content: center;
    font-size: min(52cqh, 21cqw);
  }

  .heroes span {
    order: calc(var(--seat) * 2);
    rotate: -10deg;
    filter: brightness(0.7) saturate(0.6);
  }

  .heroes::before {
    order: 1;
    width: 0.7em;
    content: '';
  }

  .heroes span:nth-child(3) {
    order: -1;
  }

  .won .heroes span {
    rotate: none;
    filter: none;
    animation: cheer 0.32s calc(0.4s + var(--seat) * 0.16s) 10 alternate ease-out;
  }

  @keyframes rise {
    from {
      translate: 0 50cqh;
    }
  }

  @keyframes flutter {
    from {
      rotate: -400deg;
      translate: 0 -60cqh;
    }
  }

  @keyframes cheer {
    to {
      translate: 0 -7cqh;
    }
  }
</style>
