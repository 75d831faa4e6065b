<script lang="ts">
  import type { Snippet } from 'svelte';
  import { catchFocus } from '#src/site/catch-focus.ts';
  import { closeOnBack } from '#src/site/history.ts';
  import Close from '~icons/lucide/x';

  interface Props {
    title: string;
    onclose: () => void;
    children: Snippet;
  }

  const { title, onclose, children }: Props = $props();
  const id = $props.id();
  let dialog: HTMLDialogElement;

  $effect(() => {
    const opener = document.activeElement;
    dialog.showModal();
    const forget = closeOnBack(() => dialog.close());
    return () => {
      forget();
      // A browser hands the focus back when a dialog closes, but not when it is taken away.
      if (opener instanceof HTMLElement) catchFocus(opener);
    };
  });
</script>

<dialog
  bind:this={dialog}
  aria-labelledby={id}
  {onclose}
  onclick={({ target }) => target === dialog && dialog.close()}
>
  <div class="stack">
    <header>
      <h2 {id}>{title}</h2>
      <button class="button quiet" aria-label="Close" onclick={() => dialog.close()}>
        <Close />
      </button>
    </header>
    {@render children()}
  </div>
</dialog>

<style>
  dialog {
    width: min(100%, 32rem);
    max-width: none;
    max-height: 88dvh;
    padding: 0;
    border: 1px solid var(--line);
    border-radius: 18px;
    background: var(--card);
    color: inherit;
    box-shadow: var(--lifted);
    animation: rise 0.18s ease-out;
  }

  dialog::backdrop {
    background: #120c1c80;
  }

  div {
    --gap: 0.75rem;
    padding: 0.6rem 1.1rem 1.2rem;
  }

  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-right: -0.6rem;
  }

  h2 {
    font-size: 1.2rem;
    overflow-wrap: anywhere;
  }

  @media (max-width: 34rem) {
    dialog {
      margin-bottom: 0;
      border-radius: 18px 18px 0 0;
    }
  }

  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 1.5rem;
    }
  }
</style>
