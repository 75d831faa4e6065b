<script lang="ts">
  import type { KeyGame } from '#machines/key-to-the-kingdom/game.ts';
  import type { MomentsProps } from '#src/play/show/show.ts';
  import Spotlight from '#src/play/show/Spotlight.svelte';
  import { TIME, walkTime } from '../timing.ts';
  import Folding from './Folding.svelte';
  import Handover from './Handover.svelte';
  import Swoop from './Swoop.svelte';
  import Victory from './Victory.svelte';

  const { view, latest, names }: MomentsProps<KeyGame> = $props();

  const walked = $derived(walkTime(latest));
  const fold = $derived(latest.find((event) => event.type === 'folded'));
  const victory = $derived(latest.find((event) => event.type === 'won'));
  const caught = $derived(latest.flatMap(({ type, seat }) => (type === 'captured' ? [seat] : [])));
  /** Whoever may look inside sees the holder opened, on the table itself. */
  const gained = $derived(
    latest.some(({ type }) => type === 'saw')
      ? undefined
      : latest.find(({ type }) => type === 'tookHolder' || type === 'stole'),
  );
</script>

{#if view.phase === 'over'}
  <!-- The end screen has its own picture. -->
{:else}
  {#if fold}
    <Spotlight whole delay={walked} duration={TIME.folding}>
      <Folding {view} {latest} {names} jumper={fold.seat} />
    </Spotlight>
  {:else if caught.length > 0}
    <Spotlight delay={200} duration={TIME.swoop}><Swoop {caught} {names} /></Spotlight>
  {:else if gained}
    <Spotlight delay={gained.type === 'stole' ? 0 : 600} duration={TIME.handover}>
      <Handover event={gained} {names} />
    </Spotlight>
  {/if}
  {#if victory}
    <Spotlight delay={walked + (fold ? TIME.folding : 0)} duration={TIME.victory}>
      <Victory {...victory} {names} />
    </Spotlight>
  {/if}
{/if}
