<!-- @component A card laid over the board, in the colour of its pile. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';

  interface Props {
    kind: 'monsters' | 'hazards' | 'treasure' | 'equipment' | 'magic';
    title: string;
    /** Beside the title. */
    aside?: string;
    icon?: string;
    children: Snippet;
  }

  const { kind, title, aside, icon, children }: Props = $props();
</script>

<div class={['face', kind]} role="group" aria-label={title}>
  {#if icon}<div class="picture"><Icon name={icon} /></div>{/if}
  <div class="words">
    <p class="title">
      <b>{title}</b>{#if aside}<small>{aside}</small>{/if}
    </p>
    {@render children()}
  </div>
</div>

<style>
  .face {
    display: flex;
    flex: none;
    width: min(100%, 30rem);
    overflow: hidden auto;
    border: 3px solid var(--pile);
    border-radius: 12px;
    background: var(--card);
    box-shadow: var(--lifted);
    font-size: 0.86rem;
    line-height: 1.25;
    pointer-events: auto;
    animation: deal calc(var(--tempo) * 350ms) ease-out;
  }

  .monsters {
    --pile: #a1201a;
  }

  .hazards {
    --pile: #6b4a26;
  }

  .treasure {
    --pile: #a87400;
  }

  .equipment {
    --pile: #23683a;
  }

  .magic {
    --pile: #2352a8;
  }

  .picture {
    display: grid;
    place-items: center;
    padding: 0.4rem 0.45rem 0.4rem 0.3rem;
    background: radial-gradient(#fff4, #0004) var(--pile);
    color: #fff4d6;
    font-size: clamp(2.4rem, 16cqi, 5rem);
  }

  .monsters .picture :global(svg) {
    animation: lunge calc(var(--tempo) * 800ms) ease-out;
  }

  /* A phone on its side, where a card lies in a narrow column. */
  @media (min-width: 36rem) and (max-height: 30rem) {
    .picture {
      font-size: 3rem;
    }
  }

  .words {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25rem;
    min-width: 0;
    padding: 0.4rem 0.5rem;
    overflow-wrap: anywhere;
  }

  .title {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 0.4rem;
  }

  small {
    flex: none;
    max-width: 35%;
    overflow: hidden;
    color: var(--muted);
    font: 750 0.78rem var(--text);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  b {
    font: 680 1.05rem/1.15 var(--display);
  }

  /* Large text on a phone. */
  @container (max-width: 15.5rem) {
    .face {
      display: block;
    }

    .picture {
      display: none;
    }

    .title {
      flex-wrap: wrap;
      row-gap: 0;
    }

    small {
      max-width: 100%;
    }
  }

  @keyframes lunge {
    40% {
      scale: 0.7;
    }
    65% {
      scale: 1.25;
      rotate: -8deg;
    }
  }

  @keyframes deal {
    from {
      transform: perspective(40rem) rotateX(85deg);
    }
  }
</style>
