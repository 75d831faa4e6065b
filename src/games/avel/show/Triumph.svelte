<!-- @component An enemy's token is cut in two. -->
<script lang="ts">
  import type { Event } from '#machines/avel/events.ts';
  import type { View } from '#machines/avel/view.ts';
  import { plural } from '#machines/core/words.ts';
  import Hero from '../Hero.svelte';
  import Token from '../Token.svelte';
  import { tokenOf } from './creature.ts';
  import Scene from './Scene.svelte';

  interface Props {
    view: View;
    event: Event & { enemy: string };
    latest: readonly Event[];
  }

  const { view, event, latest }: Props = $props();
  const SPOILS: Partial<Record<string, string>> = { feel: 'an item', upgrade: 'an upgrade' };
  const token = $derived(tokenOf(view, event.enemy));
  const spoils = $derived([
    ...latest.flatMap((each) => (each.type === 'coins' ? plural(each.amount, 'coin') : [])),
    ...view.debts.flatMap(({ kind }) => SPOILS[kind] ?? []),
    ...(latest.some(({ type }) => type === 'freed') ? ['a spirit'] : []),
  ]);
</script>

<Scene
  title="The {event.enemy} is beaten!"
  text={spoils.map((each) => `+ ${each}`).join(' ')}
  glow="#c98a2a"
>
  {#if 'seat' in event}<span class="hero"><Hero {view} seat={event.seat} /></span>{/if}
  <span class="halves">
    <i><Token {...token} /></i>
    <i><Token {...token} /></i>
  </span>
</Scene>

<style>
  .hero {
    animation: leap calc(var(--duration) * 0.3) ease-in-out;
  }

  .halves {
    display: grid;
    font-size: 0.48em;
  }

  i {
    display: flex;
    grid-area: 1 / 1;
    clip-path: polygon(-10% -10%, 68% -10%, 46% 40%, 56% 55%, 32% 110%, -10% 110%);
    rotate: -14deg;
    translate: -0.06em 0.06em;
    animation: split calc(var(--duration) * 0.4) ease-out;
  }

  i + i {
    clip-path: polygon(110% -10%, 68% -10%, 46% 40%, 56% 55%, 32% 110%, 110% 110%);
    rotate: 20deg;
    translate: 0.26em 0.18em;
  }

  @keyframes leap {
    50% {
      rotate: 18deg;
      translate: 0.35em -0.15em;
    }
  }

  @keyframes split {
    0%,
    40% {
      rotate: 0deg;
      translate: 0;
    }
  }
</style>
