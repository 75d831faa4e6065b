<svelte:options css="injected" />

<script lang="ts">
  import { untrack } from 'svelte';
  import type { Entry } from '#src/catalogue/entry.ts';
  import Sheet from '#src/play/table/Sheet.svelte';
  import { LONGEST_RULING, rulingsOf, storeRuling } from './rulings.ts';

  const { entry, onclose }: { entry: Entry; onclose: () => void } = $props();
  const { game, id, title, text, provenance } = untrack(() => entry);
  const other = provenance.standing === 'ruling' ? provenance.other : '';
  const stored = rulingsOf(game).get(id)?.text;

  let choice = $state(stored === undefined ? 'ours' : stored === other ? 'other' : 'own');
  let own = $state(stored === other ? '' : (stored ?? ''));
  let problem = $state<string>();

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const theirs = choice === 'own' ? own.trim() : other;
    if (!theirs) problem = 'Write your ruling first, or choose one of the others.';
    else if (storeRuling(game, id, choice === 'ours' ? undefined : { title, text: theirs }))
      onclose();
    else problem = 'This browser’s storage is full or blocked, so your ruling cannot be kept.';
  }
</script>

<Sheet {title} {onclose}>
  <form class="stack" {onsubmit}>
    <fieldset class="stack">
      <legend class="muted small"> How does your table play this? </legend>
      <label>
        <input type="radio" name="reading" value="ours" bind:group={choice} />
        <span><b>Tableside’s reading</b> {text}</span>
      </label>
      <label>
        <input type="radio" name="reading" value="other" bind:group={choice} />
        <span><b>The other reading</b> {other}</span>
      </label>
      <label>
        <input type="radio" name="reading" value="own" bind:group={choice} />
        <span><b>In our own words</b></span>
      </label>
    </fieldset>
    <textarea
      aria-label="Our own ruling"
      rows="3"
      maxlength={LONGEST_RULING}
      bind:value={own}
      oninput={() => ((choice = 'own'), (problem = undefined))}></textarea>
    {#if problem}<p class="notice bad" role="alert">{problem}</p>{/if}
    <button class="button primary">Keep this for our table</button>
    <p class="muted small">
      It shows with the rule and on the player aid, on this device. Guided games still play
      Tableside’s reading.
    </p>
  </form>
</Sheet>

<style>
  .stack {
    --gap: 0.5rem;
  }

  legend {
    margin-bottom: 0.5rem;
  }

  label {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: start;
    gap: 0.6rem;
    padding: 0.65rem 0.7rem;
    border: 1px solid var(--line);
    border-radius: 12px;
    font-size: 0.95rem;
    line-height: 1.35;
  }

  label:has(:checked) {
    border-color: var(--accent);
    background: var(--tint);
  }

  b {
    display: block;
  }

  textarea {
    width: 100%;
    padding: 0.5rem 0.7rem;
    border: 1px solid var(--edge);
    border-radius: 12px;
    background: var(--paper);
    color: inherit;
    font: inherit;
    resize: vertical;
  }
</style>
