<!-- @component The moon goes dark, and the quest's boss rises behind the castle. -->
<script lang="ts">
  import { isBoss } from '#machines/avel/lookups.ts';
  import type { View } from '#machines/avel/view.ts';
  import { enemyIcon } from '../art.ts';
  import Icon from '../Icon.svelte';
  import Skyline from './Skyline.svelte';

  const { view }: { view: View } = $props();

  const WORDS = {
    beast: 'The Beast is coming. Guard the castle!',
    'moon-monster': 'The Moon Monster is coming. Guard the castle!',
    'jump-the-castle': 'Three thieves are running. Catch them all!',
    'precious-transport': 'Time has run out.',
    'moon-machines': 'The dugbeetles are out. Guard the machines!',
  };
  const bosses = $derived(view.enemies.filter(isBoss));
</script>

<div class="sky">
  <span class="moon"></span>
  <span class={['bosses', { trio: bosses.length > 1 }]}>
    {#each bosses as boss (boss.id)}<Icon name={enemyIcon(boss)} />{/each}
  </span>
  <Skyline ground="#0d0818" walls="#160e28" windows="#ffd84d" />
  <p><b>The Black Moon rises</b> {WORDS[view.choice.quest]}</p>
</div>

<style>
  .sky {
    --skyline: 36cqmin;

    position: absolute;
    inset: 0;
    background: linear-gradient(#12091f, #3a1238 55%, #a3283f);
    animation: quake calc(var(--duration) * 0.02) calc(var(--duration) * 0.42) 8 alternate;
  }

  /* The evening that the night puts out. */
  .sky::before {
    position: absolute;
    inset: 0;
    background: linear-gradient(#27407c, #7fa6d6);
    opacity: 0;
    animation: dusk calc(var(--duration) * 0.4) ease-in;
    content: '';
  }

  .moon,
  .bosses,
  p {
    position: absolute;
    left: 50%;
    translate: -50%;
  }

  .moon {
    bottom: max(14cqmin, 50cqh - 42cqmin);
    width: 58cqmin;
    height: 58cqmin;
    border-radius: 50%;
    background: #fff3c9;
    box-shadow:
      inset 60cqmin 0 #07040d,
      0 0 0 0.6cqmin #ff6b61,
      0 0 12cqmin 2cqmin #e5304d;
    animation: eclipse calc(var(--duration) * 0.4) ease-in-out;
  }

  .bosses {
    bottom: calc(max(14cqmin, 50cqh - 42cqmin) + 12cqmin);
    display: flex;
    color: #ff5a52;
    font-size: 38cqmin;
    filter: drop-shadow(0 0 2cqmin #e5304d);
    animation: rise calc(var(--duration) * 0.52) ease-out;
  }

  .trio {
    margin-bottom: 9cqmin;
    font-size: 18cqmin;
  }

  p {
    top: max(3cqh, 50cqh - 52cqmin);
    width: 92%;
    color: #ffd9a8;
    font-size: clamp(1rem, 4.4cqmin, 1.6rem);
    font-weight: 650;
    line-height: 1.25;
    text-align: center;
    animation: tell calc(var(--duration) * 0.45);
  }

  b {
    display: block;
    color: #fff;
    font: 750 9.5cqmin / 1.15 var(--display);
  }

  @keyframes dusk {
    from {
      opacity: 1;
    }
  }

  @keyframes eclipse {
    from {
      box-shadow:
        inset 0 0 #07040d,
        0 0 0 0 #fff3c9,
        0 0 8cqmin 0 #fff3c9;
    }
  }

  @keyframes rise {
    0%,
    70% {
      opacity: 0;
      scale: 0.3;
    }
    88% {
      scale: 1.2;
    }
  }

  @keyframes tell {
    0%,
    60% {
      opacity: 0;
    }
  }

  @keyframes quake {
    to {
      scale: 1.02;
    }
  }
</style>
