<script lang="ts">
  import { isDanger } from '#machines/misfortune-lane/cards.ts';
  import type { Lane } from '#machines/misfortune-lane/rules.ts';
  import type { MomentsProps } from '#src/play/show/show.ts';
  import Spotlight from '#src/play/show/Spotlight.svelte';
  import { timeFor } from '../timing.ts';
  import Find from './Find.svelte';
  import Scare from './Scare.svelte';
  import Strike from './Strike.svelte';
  import Trick from './Trick.svelte';
  import Unmasking from './Unmasking.svelte';

  const { view, latest }: MomentsProps<Lane> = $props();
  const event = $derived(latest.find((each) => timeFor(each) > 0));
  /** By Day only the Monster's view names it, and it needs the town clear to aim its own card. */
  const isOwnCard = $derived(event?.type === 'played' && !view.night && view.monster !== null);
</script>

<!-- The end screen has its own picture. -->
{#if event && !isOwnCard && view.phase !== 'over'}
  <Spotlight duration={timeFor(event)} whole={event.type === 'unmasked'}>
    {#if event.type === 'drew' && isDanger(event.card)}
      <Scare {view} {latest} kid={event.kid} card={event.card} />
    {:else if event.type === 'drew' || event.type === 'peeked'}
      <Find {view} kid={event.kid} card={event.card} isPeek={event.type === 'peeked'} />
    {:else if event.type === 'played'}
      <Trick {view} card={event.card} text={event.text} />
    {:else if event.type === 'hit'}
      <Strike {view} {latest} />
    {:else if event.type === 'unmasked'}
      <Unmasking {view} monster={event.monster} />
    {/if}
  </Spotlight>
{/if}
