<script lang="ts">
  import type { Patatrap } from '#machines/patatrap-quest/game.ts';
  import type { MomentsProps } from '#src/play/show/show.ts';
  import Spotlight from '#src/play/show/Spotlight.svelte';
  import { BLOW, isBlow, OPENING, timeOf } from '../timing.ts';
  import Blow from './Blow.svelte';
  import Flight from './Flight.svelte';
  import Opening from './Opening.svelte';

  const { view, latest }: MomentsProps<Patatrap> = $props();
  const victory = $derived(latest.find((event) => event.type === 'won'));
</script>

{#if view.phase === 'over'}
  <!-- The end screen has its own picture. -->
{:else if victory}
  <Spotlight duration={BLOW * 1.4}>
    <div class="flight"><Flight boss={victory.adventure} seat={victory.seat} /></div>
  </Spotlight>
{:else}
  {#each latest as event, index (index)}
    {#if event.type === 'opened'}
      <Spotlight delay={timeOf(latest, index)} duration={OPENING}>
        <Opening trapdoor={event.trapdoor} />
      </Spotlight>
    {:else if isBlow(event)}
      <Spotlight duration={BLOW}>
        <Blow
          boss={view.adventure}
          item={event.type === 'hit' ? event.item : view.topCard}
          hits={event.type === 'hit' ? event.hits : 0}
        />
      </Spotlight>
    {/if}
  {/each}
{/if}

<style>
  .flight {
    position: relative;
    container-type: size;
    width: min(100%, 34rem);
    height: 13rem;
    border-radius: var(--radius);
    overflow: hidden;
  }
</style>
