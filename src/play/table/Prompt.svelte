<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Refusal } from '#machines/core/game.ts';
  import Bulb from '~icons/lucide/lightbulb';
  import type { Entries } from './entries.svelte.ts';

  interface Props {
    entries: Entries;
    /** Whose turn it is, and what to do. */
    text: string;
    advice?: string;
    /** Shown when there is no advice and no refusal. */
    aside?: string;
    refusal?: Refusal;
    tools?: Snippet;
  }

  const { entries, text, advice, aside, refusal, tools }: Props = $props();
</script>

<div class="prompt">
  <p class="ask" role="status">{text}</p>
  <div class="tools">{@render tools?.()}</div>
  <div class="second" aria-live="polite">
    {#if refusal}
      <button
        class="refusal"
        data-refusal={refusal.rule}
        onclick={() => entries.open(refusal.rule)}
      >
        {refusal.reason} <u>See the rule</u>
      </button>
    {:else if advice}
      <p class="advice"><Bulb aria-label="Coach" role="img" /> <span>{advice}</span></p>
    {:else if aside}
      <p class="muted" aria-live="off">{aside}</p>
    {/if}
  </div>
</div>

<style>
  /* Both rows keep their height, so that the board never moves under a thumb. */
  .prompt {
    display: grid;
    grid-template: minmax(var(--tap), auto) minmax(var(--tap), auto) / minmax(0, 1fr) auto;
    align-items: center;
    overflow-wrap: anywhere;
  }

  .ask {
    font: 620 1.06rem/1.2 var(--display);
  }

  .tools {
    display: flex;
    margin-right: -0.4rem;
  }

  .second {
    display: grid;
    grid-column: 1 / -1;
    align-self: stretch;
    font-size: 0.88rem;
    line-height: 1.25;
  }

  .second > * {
    padding: 0.2rem 0.6rem;
    border-radius: 10px;
    background: var(--sunk);
  }

  .second > .muted {
    display: grid;
    align-content: center;
  }

  .second > .advice {
    display: flex;
    align-items: center;
    gap: 0.45rem;
    background: color-mix(in srgb, var(--glow) 20%, var(--card));
  }

  .second > .refusal {
    border: 0;
    background: color-mix(in srgb, var(--bad) 11%, var(--card));
    color: var(--bad);
    font-weight: 650;
    text-align: left;
  }

  u {
    white-space: nowrap;
  }
</style>
