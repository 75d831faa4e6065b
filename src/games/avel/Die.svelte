<script lang="ts">
  import type { DieColour, Face } from '#machines/avel/pieces.ts';
  import { DIE_INKS, FACE_ICONS } from './art.ts';
  import Icon from './Icon.svelte';

  /** With no colour it is an added symbol, and with no face it is still to be rolled. */
  const { colour, face }: { colour?: DieColour; face?: Face } = $props();
  const [background, ink] = $derived(colour ? DIE_INKS[colour] : ['#f6efdc', '#2b2000']);
  const icon = $derived(face && FACE_ICONS[face]);
</script>

<span
  class={{ added: !colour }}
  style:background
  style:color={ink}
  role="img"
  aria-label="{colour ?? 'added'} {face ?? 'die'}"
>
  {#if icon}<Icon name={icon} />{:else if !face}<i data-colour={colour}></i>{/if}
</span>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 1.45em;
    height: 1.45em;
    border: 1px solid #fff8;
    border-radius: 0.3em;
    box-shadow:
      inset 0 -0.1em #0003,
      0 1px 2px #0006;
    line-height: 1;
  }

  .added {
    border-radius: 50%;
  }

  /* A die that is still to be rolled has an emblem, so that its colour is not the only sign. */
  i {
    width: 48%;
    height: 48%;
    background: currentColor;
    opacity: 0.8;
    forced-color-adjust: none;
  }

  [data-colour='green'] {
    border-radius: 0 70%;
  }

  [data-colour='blue'] {
    border-radius: 0 50% 50%;
    rotate: 45deg;
  }

  [data-colour='orange'] {
    clip-path: polygon(50% 0, 100% 100%, 0 100%);
  }

  [data-colour='yellow'] {
    clip-path: polygon(50% 0, 63% 37%, 100% 50%, 63% 63%, 50% 100%, 37% 63%, 0 50%, 37% 37%);
  }

  [data-colour='black'] {
    border-radius: 50%;
    background: none;
    box-shadow: inset 0.2em -0.12em;
  }

  [data-colour='purple'] {
    clip-path: polygon(50% 0, 90% 50%, 50% 100%, 10% 50%);
  }
</style>
