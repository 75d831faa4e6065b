<!-- @component A holder, still shut, leaving its Key Location or its owner for a new one. -->
<script lang="ts">
  import { nth } from '#machines/core/lists.ts';
  import { LOCATION_NAMES } from '#machines/key-to-the-kingdom/names.ts';
  import type { Event } from '#machines/key-to-the-kingdom/state.ts';
  import { iconUrl, sceneryUrl } from '../art.ts';
  import Caption from './Caption.svelte';
  import Pawn from './Pawn.svelte';

  const { event, names }: { event: Event; names: readonly string[] } = $props();
  const who = $derived(nth(names, event.seat));
</script>

<svg viewBox="-165 -150 330 300">
  <ellipse cy="52" rx="150" ry="16" fill="#0006" />
  <g transform="translate(-88 50) scale(2)">
    {#if event.type === 'stole'}
      <g class="robbed"><Pawn seat={event.victim} /></g>
    {:else if event.type === 'tookHolder'}
      <use href={sceneryUrl(event.world)} transform="scale(0.62) translate(0 -34)" />
    {/if}
  </g>
  <g transform="translate(88 50) scale(2)"><Pawn seat={event.seat} /></g>
  <g class="holder">
    <circle r="33" fill="#ffd04d" stroke="#fff4d6" stroke-width="3" />
    <use href={iconUrl('holder')} x="-23" y="-24" width="46" height="46" color="#4a2c05" />
  </g>
</svg>
{#if event.type === 'stole'}
  <Caption
    title="Stolen!"
    text="{who} takes {nth(names, event.victim)}’s {LOCATION_NAMES[event.holder]} holder."
  />
{:else if event.type === 'tookHolder'}
  <Caption title="{who} wins a holder" text="It came from the {LOCATION_NAMES[event.world]}." />
{/if}

<style>
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    border-radius: var(--radius);
    background: radial-gradient(circle at 50% 45%, #6b4426f5, #1a0f1cf5 75%);
  }

  .holder {
    filter: drop-shadow(0 0 10px #ffd04d);
    transform: translate(88px, -82px);
    animation: carry var(--duration) ease-in-out;
  }

  .robbed {
    transform: rotate(-14deg);
    animation: stagger var(--duration);
  }

  @keyframes carry {
    0%,
    12% {
      transform: translate(-88px, -50px) scale(0.6);
    }
    36% {
      transform: translate(0, -100px) rotate(18deg) scale(1.3);
    }
    58% {
      transform: translate(88px, -82px);
    }
  }

  @keyframes stagger {
    0%,
    14% {
      transform: none;
    }
    30% {
      transform: rotate(-24deg);
    }
  }
</style>
