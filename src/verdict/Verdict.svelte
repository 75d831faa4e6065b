<!-- @component One entry on the whole screen, to be read from across a table. -->
<svelte:options css="injected" />

<script lang="ts">
  import type { Entry } from '#src/catalogue/entry.ts';
  import EntryText from '#src/reference/EntryText.svelte';
  import Provenance from '#src/reference/Provenance.svelte';
  import StandingBadge from '#src/reference/StandingBadge.svelte';
  import QrCode from '#src/share/QrCode.svelte';
  import { qrCode } from '#src/share/qr-code.ts';
  import { closeOnBack } from '#src/site/history.ts';
  import Close from '~icons/lucide/x';
  import { illustrate } from './illustration.ts';

  interface Props {
    entry: Entry;
    /** Whether a link opened it, so that closing it goes back to where the link was. */
    arrived: boolean;
    onclose: () => void;
  }

  const { entry, arrived, onclose }: Props = $props();
  const code = $derived(qrCode(new URL(entry.url, location.href).href));
  let dialog: HTMLDialogElement;

  $effect(() => {
    dialog.showModal();
    dialog.querySelector('h2')?.focus();
    return arrived ? undefined : closeOnBack(() => dialog.close());
  });

  const firstSentence = (text: string): string => /^.{20,}?[.!?](?= )/.exec(text)?.[0] ?? text;

  function closed({ target }: Event): void {
    if (target !== dialog) return;
    onclose();
    if (!arrived) return;
    history.replaceState(history.state, '', entry.url);
    if (document.referrer.startsWith(location.origin)) history.back();
  }
</script>

<dialog bind:this={dialog} aria-labelledby="verdict-title" data-shown={entry.id} onclose={closed}>
  <div class="verdict">
    <header>
      <StandingBadge standing={entry.provenance.standing} />
      <button class="button quiet" aria-label="Close" onclick={() => dialog.close()}>
        <Close />
      </button>
    </header>
    <div class="stack words">
      <h2 id="verdict-title" tabindex="-1">{entry.title}</h2>
      <div class="text">
        <EntryText {entry}>
          {#snippet line(index, text)}
            {const first = $derived(index > 0 ? '' : firstSentence(text))}
            <strong>{first}</strong>{text.slice(first.length)}
          {/snippet}
        </EntryText>
      </div>
      <Provenance {entry} />
      {#if code}
        <div class="scan">
          <QrCode {code} />
          <p class="muted">Scan this to read the rule on your own phone.</p>
        </div>
      {/if}
    </div>
    <div class="picture" {@attach (holder) => illustrate(entry, holder)}></div>
  </div>
</dialog>

<style>
  dialog {
    width: 100%;
    max-width: none;
    height: 100%;
    max-height: none;
    padding: 0;
    border: 0;
    background: var(--paper);
    color: inherit;
    overscroll-behavior: contain;
  }

  .verdict {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3rem 3rem;
    max-width: 80rem;
    margin-inline: auto;
    padding: 0.3rem clamp(14px, 4vw, 3rem) 1.5rem;
  }

  header {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    justify-content: space-between;
    margin-right: -0.6rem;
  }

  header :global([data-standing]) {
    font-size: 1.1rem;
  }

  .words {
    --gap: 0.7rem;
  }

  h2 {
    outline: 0;
    color: var(--accent);
    font-size: clamp(1.15rem, 2.4vw, 1.8rem);
  }

  .text {
    font-size: clamp(1.2rem, 2.2vw, 1.7rem);
    line-height: 1.35;
  }

  strong:not(:empty) {
    display: block;
    margin-bottom: 0.3em;
    font: 620 1.5em/1.15 var(--display);
  }

  /* The table's own ruling is the verdict, and ours a note beneath it. */
  .text :global(table-ruling p) {
    font: 620 1.4em/1.2 var(--display);
  }

  .text:has(:global(table-ruling p)) strong {
    display: inline;
    margin-right: 0.25em;
    font: inherit;
  }

  .picture {
    padding-top: 0.7rem;
  }

  .picture:empty {
    display: none;
  }

  .scan {
    display: grid;
    grid-template-columns: 9.5rem 1fr;
    align-items: center;
    gap: 0.9rem;
  }

  @media (min-width: 52rem) {
    .verdict {
      grid-template-columns: minmax(0, 1fr) 25rem;
    }
  }
</style>
