<!-- @component Counts 3, 2, 1 across the whole screen as a race begins. -->
<script lang="ts">
  import type { RushOutCompanion } from '#machines/rush-out/companion/index.ts';
  import type { Moment } from '#src/companion/guide.ts';

  const CALLS = ['3', '2', '1', 'Roll!'];
  const BEAT = 1000;

  const { moment }: { moment: Moment<RushOutCompanion> } = $props();
  const phase = $derived(moment.phase);
  let beat = $state(CALLS.length);
  const call = $derived(CALLS[beat]);
  let before: string | undefined;

  // A race that is reloaded, or gone back to, has already had its signal.
  $effect(() => {
    const isStart = before === 'ready' && phase === 'race';
    before = phase;
    beat = isStart && !location.search.includes('pace=instant') ? 0 : CALLS.length;
  });

  $effect(() => {
    if (!call) return;
    const timer = setTimeout(() => beat++, BEAT);
    return () => clearTimeout(timer);
  });
</script>

<div class={{ signal: call, go: beat === CALLS.length - 1 }} aria-live="assertive" data-signal>
  {#if call}
    <p aria-hidden="true">The sorcerer rolls first</p>
    {#key call}<b>{call}</b>{/key}
  {/if}
</div>

<style>
  div {
    position: fixed;
  }

  .signal {
    z-index: 100;
    inset: 0;
    display: grid;
    grid-template-rows: auto 1fr;
    place-items: center;
    margin: 0;
    padding: 1.5rem 0;
    overflow: hidden;
    background: #2a1450;
    color: #fff;
  }

  p {
    font-size: 1.5rem;
    font-weight: 800;
  }

  b {
    font-size: min(110vw, 70vh);
    font-weight: 900;
    line-height: 1;
    animation: land 0.25s ease-out;
  }

  .go {
    background: #ffd95e;
    color: #2a1450;
  }

  .go b {
    font-size: min(36vw, 60vh);
  }

  @keyframes land {
    from {
      scale: 1.4;
    }
  }
</style>
