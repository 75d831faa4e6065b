<script lang="ts">
  import type { Avel } from '#machines/avel/game.ts';
  import type { MomentsProps } from '#src/play/show/show.ts';
  import Spotlight from '#src/play/show/Spotlight.svelte';
  import { isBlackMoon, lengthOf, timeOf } from '../timing.ts';
  import BlackMoon from './BlackMoon.svelte';
  import Breach from './Breach.svelte';
  import Find from './Find.svelte';
  import Stunning from './Stunning.svelte';
  import Triumph from './Triumph.svelte';

  const { view, latest, names }: MomentsProps<Avel> = $props();
</script>

<!-- The end screen has its own picture. -->
{#each view.phase === 'over' ? [] : latest as event, index (index)}
  {#if lengthOf(event) > 0}
    <Spotlight delay={timeOf(latest, index)} duration={lengthOf(event)} whole={isBlackMoon(event)}>
      {#if event.type === 'defeated' || event.type === 'fell'}
        <Triumph {view} {event} {latest} />
      {:else if event.type === 'got' || event.type === 'upgraded'}
        <Find {view} seat={event.seat} item={event.item} upgraded={event.type === 'upgraded'} />
      {:else if event.type === 'stunned'}
        <Stunning {view} seat={event.seat} {names} />
      {:else if event.type === 'wallsBroken'}
        <Breach {view} enemy={event.enemy} amount={event.amount} />
      {:else}
        <BlackMoon {view} />
      {/if}
    </Spotlight>
  {/if}
{/each}
