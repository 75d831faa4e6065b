<script lang="ts">
  import Copy from '~icons/lucide/copy';
  import Share from '~icons/lucide/share-2';
  import { qrCode } from './qr-code.ts';
  import QrCode from './QrCode.svelte';

  interface Props {
    url: string;
    /** What became of a copy that was made on opening. */
    copied?: boolean;
  }

  /** Some chat apps cut a message at this length. */
  const CHAT_LIMIT = 2000;

  const props: Props = $props();
  const url = $derived(props.url);
  let outcome = $state.raw<{ url: string; copied: boolean }>();
  const copied = $derived(outcome?.url === url ? outcome.copied : props.copied);
  const code = $derived(qrCode(url));

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(url);
      outcome = { url, copied: true };
    } catch {
      outcome = { url, copied: false };
    }
  }

  async function send(): Promise<void> {
    try {
      await navigator.share({ url });
    } catch (error) {
      // The device's own sheet was dismissed, or is still open from an earlier tap.
      const harmless = ['AbortError', 'InvalidStateError'];
      if (!(error instanceof DOMException && harmless.includes(error.name))) await copy();
    }
  }
</script>

{#if code}
  <QrCode {code} />
  {#if !code.isCoarse}
    <p class="muted small">
      This code is finer than some cameras can read. If it will not scan, send the link instead.
    </p>
  {/if}
{:else}
  <p class="muted small">This is too long for a QR code. Send the link instead.</p>
{/if}
{#if url.length >= CHAT_LIMIT}
  <p class="muted small">Some chat apps cut a link this long. Email keeps it whole.</p>
{/if}
<div class="row">
  <input
    type="text"
    readonly
    aria-label="Link"
    value={url}
    onfocus={({ currentTarget }) => currentTarget.select()}
  />
  <button class="button primary" onclick={copy}><Copy /> Copy</button>
  {#if 'share' in navigator}
    <button class="button" aria-label="Send" onclick={send}>
      <Share />
    </button>
  {/if}
</div>
<p class="muted small" role="status">
  {#if copied}Link copied{:else if copied === false}Copying is blocked here. Select the link and
    copy it.{/if}
</p>

<style>
  input {
    flex: 1 1 6rem;
    color: var(--muted);
  }

  [role='status'] {
    min-height: 1lh;
    margin-top: -0.4rem;
  }
</style>
