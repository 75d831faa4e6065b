<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Refusal } from '#machines/core/game.ts';
  import Bulb from '~icons/lucide/lightbulb';
  import type { Entries } from './entries.svelte.ts';

  interface Props {
    entries: Entries;
    /** Whose turn it is, and what to do. */
    text: string;
    advice?: string | Snippet;
    /** Shown when there is no advice and no refusal. */
    aside?: string;
    /** A button beside the aside. */
    action?: { readonly label: string; run(): void };
    refusal?: Partial<Refusal>;
    tools?: Snippet;
  }

  const { entries, text, advice, aside, action, refusal, tools }: Props = $props();
</script>

<div class="prompt">
  <p class="ask" data-prompt role="status">{text}</p>
  <div class="tools">{@render tools?.()}</div>
  <div class="second" aria-live="polite">
    {#if refusal?.rule}
      {const rule = $derived(refusal.rule)}
      <button class="refusal" data-refusal={rule} onclick={() => entries.open(rule)}>
        {refusal.reason} <u>See the rule</u>
      </button>
    {:else if refusal}
      <p class="refusal aside">{refusal.reason}</p>
    {:else if typeof advice === 'function'}
      <p class="advice">{@render advice()}</p>
    {:else if advice}
      <p class="advice"><Bulb aria-label="Coach" role="img" /> <span>{advice}</span></p>
    {:else if aside || action}
      <p class="aside" aria-live="off">
        <span class="muted">{aside}</span>
        {#if action}<button class="button" onclick={action.run}>{action.label}</button>{/if}
      </p>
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

  .aside {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.4rem;
  }

  .aside button {
    flex: none;
    margin: -0.2rem -0.6rem -0.2rem 0;
    border-radius: 10px;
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

  /* On a room's shared table the second row only repeats the log beside it. */
  @media (min-width: 62rem) {
    :global([data-shared-table]) .prompt {
      grid-template-rows: minmax(var(--tap), auto);
    }

    :global([data-shared-table]) .second {
      display: none;
    }
  }

  /* A phone on its side has height for one row. */
  @media (min-width: 36rem) and (max-height: 30rem) {
    .prompt {
      grid-template: minmax(var(--tap), auto) / minmax(0, 2fr) minmax(0, 3fr) auto;
      column-gap: 0.5rem;
    }

    .ask {
      font-size: 0.94rem;
    }

    .second {
      grid-area: 1 / 2;
      font-size: 0.8rem;
      line-height: 1.15;
    }
  }
</style>
