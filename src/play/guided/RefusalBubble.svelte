<!-- @component Says why not, beside the control that was tapped. Put it in a positioned element. -->
<script lang="ts">
  import type { Refusal } from '#machines/core/game.ts';
  import Close from '~icons/lucide/x';
  import type { Entries } from '../table/entries.svelte.ts';

  const { refusal, entries }: { refusal: Refusal | undefined; entries: Entries } = $props();

  let tapped: Element | undefined;
  let dismissed = $state.raw<Refusal>();

  function onclickcapture({ target }: MouseEvent): void {
    if (!(target instanceof Element) || target.closest('[data-bubble], dialog')) return;
    tapped = target.closest('button') ?? target;
    dismissed = refusal;
  }

  /** Under the control, or over it where the screen or a sticky bar would cut that off. */
  function place(bubble: HTMLElement): void {
    const frame = bubble.offsetParent?.getBoundingClientRect();
    const control = (tapped?.isConnected ? tapped : bubble.offsetParent)?.getBoundingClientRect();
    if (!frame || !control) return;
    const { offsetHeight: height, offsetWidth: width } = bubble;
    const fitsUnder = control.bottom + height + 76 < innerHeight;
    const top = fitsUnder ? control.bottom + 8 : Math.max(control.top - height - 8, 64);
    const left = control.left + control.width / 2 - width / 2 - frame.left;
    bubble.style.top = `${top - frame.top}px`;
    bubble.style.left = `${Math.max(0, Math.min(left, frame.width - width))}px`;
  }
</script>

<svelte:document {onclickcapture} />

<div class="live" aria-live="polite">
  {#if refusal && refusal !== dismissed}
    {#key refusal}
      <div class="notice bad" data-bubble {@attach place}>
        <button class="why" data-refusal={refusal.rule} onclick={() => entries.open(refusal.rule)}>
          {refusal.reason} <u>See the rule</u>
        </button>
        <button class="button quiet" aria-label="Dismiss" onclick={() => (dismissed = refusal)}>
          <Close />
        </button>
      </div>
    {/key}
  {/if}
</div>

<style>
  .live {
    display: contents;
  }

  .notice {
    position: absolute;
    z-index: 7;
    display: flex;
    align-items: center;
    width: min(100%, 23rem);
    padding: 0;
    box-shadow: var(--lifted);
  }

  .why {
    flex: 1;
    padding: 0.45rem 0 0.45rem 0.7rem;
    border: 0;
    background: none;
    color: var(--bad);
    font-size: 0.92rem;
    font-weight: 650;
    line-height: 1.25;
    text-align: left;
  }

  u {
    white-space: nowrap;
  }
</style>
