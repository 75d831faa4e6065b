<script lang="ts">
  import { percent } from '#machines/core/words.ts';
  import { suspicion } from '#machines/misfortune-lane/suspicion.ts';
  import { passiveText } from '#machines/misfortune-lane/card-text.ts';
  import { MONSTERS } from '#machines/misfortune-lane/cards.ts';
  import { passiveOf } from '#machines/misfortune-lane/effects.ts';
  import type { Lane } from '#machines/misfortune-lane/game.ts';
  import { nameOf, PASSIVE_NAMES } from '#machines/misfortune-lane/names.ts';
  import type { TableProps } from '#src/play/look.ts';
  import Late from '#src/play/table/Late.svelte';
  import Notes from '~icons/lucide/notebook-text';
  import Badge from './Badge.svelte';
  import Figure from './Figure.svelte';

  const { view, hints }: TableProps<Lane> = $props();
  const { monster } = $derived(view);
  const belief = $derived(suspicion(view.clues));

  let notesOpen = $state(false);
  const onclose = (): boolean => (notesOpen = false);
</script>

<div class="lair" data-monster={monster ?? 'secret'}>
  <span class="figure"><Figure {monster} /></span>
  <div>
    <p>
      <b>{monster ? `The ${nameOf(monster)}` : 'Who is it?'}</b>
      {monster && !view.night
        ? hints
          ? 'Kids’ guess:'
          : 'in secret'
        : `${view.stash.length} in stash`}
    </p>
    {#if view.night && monster}
      <p>{PASSIVE_NAMES[passiveOf(view, monster).effect]}: {passiveText(view, monster)}</p>
    {:else if hints}
      <ul class="bare" aria-label="What the Monster’s plays suggest">
        {#each MONSTERS as each (each)}
          <li title={nameOf(each)} style:--share="{belief[each] * 100}%">
            <Badge monster={each} />
            <span class="visually-hidden">{nameOf(each)}</span>
            {percent(belief[each])}
          </li>
        {/each}
      </ul>
    {/if}
  </div>
  <button type="button" onclick={() => (notesOpen = true)}>
    <Notes aria-hidden="true" /> Notes
  </button>
</div>

{#if notesOpen}
  <Late what="The notes" load={() => import('./Notebook.svelte')} {onclose}>
    {#snippet children({ default: Notebook })}<Notebook {view} {hints} {onclose} />{/snippet}
  </Late>
{/if}

<style>
  .lair {
    display: grid;
    grid-template-columns: 2.9rem minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.45rem;
    padding: 0.25rem 0.3rem;
    border-radius: 12px;
    background: #2c2340;
    color: #e4dcf5;
    font-size: 0.78rem;
    line-height: 1.2;
  }

  .figure {
    overflow: hidden;
    border-radius: 50%;
    background: #7c68a8;
  }

  b {
    margin-right: 0.3rem;
    color: #fff;
    font: 650 0.95rem/1.3 var(--display);
  }

  ul {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 0.25rem;
    margin-top: 0.15rem;
  }

  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.3rem;
    padding: 2px;
    border-radius: 1rem;
    background: linear-gradient(90deg, #6a5599 var(--share), #120e1e 0);
    color: #fff;
    font-weight: 750;
  }

  button {
    display: grid;
    place-content: center;
    justify-items: center;
    min-width: var(--tap);
    min-height: var(--tap);
    padding: 0;
    border: 1px solid #8574ad;
    border-radius: 10px;
    background: none;
    font-size: 0.75rem;
    font-weight: 750;
  }

  button:focus-visible {
    outline-color: #fff;
    outline-offset: -2px;
  }

  button :global(svg) {
    font-size: 1.1rem;
  }

  /* Large text on a phone. */
  @container (max-width: 15.5rem) {
    .lair {
      grid-template-columns: minmax(0, 1fr) auto;
    }

    .figure {
      display: none;
    }

    ul {
      display: flex;
      flex-wrap: wrap;
    }

    li {
      padding-right: 0.4rem;
    }

    button {
      padding: 0.2rem;
    }
  }
</style>
