<!-- @component The one card that lies over the board. -->
<script lang="ts">
  import { nth } from '#machines/core/lists.ts';
  import type { Hazard } from '#machines/key-to-the-kingdom/components.ts';
  import type { KeyGame } from '#machines/key-to-the-kingdom/game.ts';
  import { trialFor } from '#machines/key-to-the-kingdom/trial.ts';
  import type { TableProps } from '#src/play/look.ts';
  import type { Attention } from './attention.ts';
  import Choice from './Choice.svelte';
  import Opening from './Opening.svelte';
  import TrialCard from './TrialCard.svelte';

  interface Props {
    table: TableProps<KeyGame>;
    attention: Attention;
    /** Whether a person has a decision that is not made on the board. */
    chooses: boolean;
    /** A hazard that was tapped. */
    reading: Hazard | undefined;
    onclose: () => void;
  }

  const { table, attention, chooses, reading, onclose }: Props = $props();
  const { view, names, controls } = $derived(table);
  const { seat, trial } = $derived(attention);
</script>

{#if controls.can({ type: 'hide' })}
  <Opening {view} />
{:else}
  <div class="dealt" data-key>
    {#if chooses}
      <Choice {...table} />
    {:else if reading}
      {#key reading}<TrialCard {view} trial={trialFor(view, 'hazards', reading)} {controls} />{/key}
      <button aria-label="Close the {reading.name}" onclick={onclose}></button>
    {:else if trial}
      {#key trial.id}<TrialCard {view} {trial} who={nth(names, seat)} {controls} />{/key}
    {/if}
  </div>
{/if}

<style>
  .dealt {
    position: relative;
    display: flex;
    flex: none;
    width: min(100%, 30rem);
    max-height: 100%;
  }

  /* The whole card is the button that puts it away. */
  button {
    position: absolute;
    inset: 0;
    display: flex;
    justify-content: end;
    padding: 0.15rem 0.6rem;
    border: 0;
    background: none;
    color: var(--muted);
    font-size: 1.4rem;
    line-height: 1.2;
    pointer-events: auto;
  }

  button::after {
    content: '×';
  }
</style>
