<!-- @component The Kids' attack landing on the Monster, or falling short. -->
<script lang="ts">
  import { defined } from '#machines/core/defined.ts';
  import { range } from '#machines/core/lists.ts';
  import { listed, plural } from '#machines/core/words.ts';
  import { WEAKNESS } from '#machines/misfortune-lane/cards.ts';
  import { LUCK_PER_DAMAGE } from '#machines/misfortune-lane/components.ts';
  import type { Event } from '#machines/misfortune-lane/state.ts';
  import type { View } from '#machines/misfortune-lane/view.ts';
  import { CARD_ART } from '../art.ts';
  import Figure from '../Figure.svelte';
  import Icon from '../Icon.svelte';
  import { lastOf } from '../view-queries.ts';
  import Backdrop from './Backdrop.svelte';
  import Words from './Words.svelte';

  const { view, latest }: { view: View; latest: readonly Event[] } = $props();
  const monster = $derived(defined(view.monster));
  const { damage, health } = $derived(defined(lastOf(latest, 'hit')));
  const { luck, fromLuck, fromWeapons } = $derived(defined(lastOf(latest, 'luck')).tally);
  const line = $derived.by(() => {
    if (damage === 0) return `${luck} luck. It takes ${LUCK_PER_DAMAGE} to hurt.`;
    const parts = [
      fromLuck > 0 && `${luck} luck`,
      fromWeapons > 0 && plural(fromWeapons, 'weapon'),
    ];
    return listed(parts.filter((part) => part !== false));
  });
</script>

<Backdrop colour={damage > 0 ? '#a5761c' : '#3a3248'} rays={damage > 0} />
<div class="strike">
  <Words heading={damage > 0 ? `${damage} damage!` : 'No damage'} {line} --after="480ms">
    <span class="hearts">
      {#each range(health + damage) as heart (heart)}
        <i class={{ gone: heart >= health }}><Icon name="hearts" /></i>
      {/each}
    </span>
  </Words>
  <span class={['monster', damage > 0 ? 'reels' : 'gloats']}><Figure {monster} /></span>
</div>
{#each range(damage) as blow (blow)}
  <span class="blow" style:--blow={blow % 4}>
    <Icon name={CARD_ART[blow < fromWeapons ? WEAKNESS[monster] : 'clover'].icon} />
  </span>
{/each}

<style>
  .strike {
    position: absolute;
    inset: 0;
    display: flex;
    align-items: center;
    justify-content: space-evenly;
    overflow: hidden;
  }

  .monster {
    flex: none;
    align-self: end;
    width: min(88cqh, 46cqw);
    transform-origin: bottom;
  }

  .reels {
    rotate: 7deg;
    translate: 0 5%;
    animation: reel var(--duration) ease-out;
  }

  .gloats {
    animation: gloat calc(var(--tempo) * 160ms) calc(var(--tempo) * 480ms) 6 alternate;
  }

  .hearts {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    color: #ff6b7d;
    font-size: 1.25em;
  }

  .gone {
    color: #120c1c;
    animation: break var(--duration);
  }

  .blow {
    position: absolute;
    top: calc(22% + var(--blow) * 13%);
    left: 66%;
    color: #fff8e8;
    font-size: 26cqh;
    opacity: 0;
    animation: fly calc(var(--tempo) * 420ms) calc(var(--tempo) * var(--blow) * 70ms) ease-in;
  }

  @keyframes fly {
    from {
      opacity: 1;
      translate: -75cqw 20cqh;
      rotate: -300deg;
    }
    to {
      opacity: 1;
    }
  }

  @keyframes reel {
    0%,
    21% {
      filter: none;
      rotate: 0deg;
      translate: 0;
    }
    26% {
      filter: brightness(2.4);
      rotate: 18deg;
    }
    38% {
      filter: none;
      rotate: -5deg;
    }
    50% {
      rotate: 7deg;
    }
  }

  @keyframes gloat {
    to {
      scale: 1.04 1.1;
    }
  }

  @keyframes break {
    0%,
    42% {
      color: #ff6b7d;
    }
    56% {
      color: #120c1c;
    }
  }
</style>
