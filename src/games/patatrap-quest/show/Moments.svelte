<script lang="ts">
  import type { Patatrap } from '#machines/patatrap-quest/game.ts';
  import type { MomentsProps } from '#src/play/show/show.ts';
  import Spotlight from '#src/play/show/Spotlight.svelte';
  import { BLOW, isBlow, linger, OPENING, timeOf } from '../timing.ts';
  import Blow from './Blow.svelte';
  import { cry } from './cries.ts';
  import Fears from './Fears.svelte';
  import Flight from './Flight.svelte';
  import Opening from './Opening.svelte';

  const FEARS = 8000;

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
        <Opening trapdoor={event.trapdoor} seat={event.seat} />
      </Spotlight>
    {:else if isBlow(event)}
      <Spotlight duration={BLOW}>
        <Blow
          boss={view.adventure}
          seat={event.seat}
          cry={cry(view, event.type === 'hit')}
          item={event.type === 'hit' ? event.item : view.topCard}
          hits={event.type === 'hit' ? event.hits : 0}
        />
      </Spotlight>
    {/if}
  {/each}
  {#if view.phase === 'gesundheit'}
    <!-- A bot has chosen by the time that this begins. -->
    <Spotlight delay={linger(latest)} duration={FEARS}><Fears {view} /></Spotlight>
  {/if}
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
