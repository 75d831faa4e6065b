<!-- @component Sunrise on a freed town, or the Monster towering over a cursed one. -->
<script lang="ts">
  import type { Lane } from '#machines/misfortune-lane/rules.ts';
  import type { FinaleProps } from '#src/play/show/show.ts';
  import Figure from '../Figure.svelte';
  import Portrait from '../Portrait.svelte';
  import Skyline from './Skyline.svelte';

  const { view, cheered }: FinaleProps<Lane> = $props();
  const isFreed = $derived(view.health === 0);
  const saying = $derived.by(() => {
    if (isFreed) return cheered ? 'We did it!' : 'Beaten… by children!';
    return cheered ? 'The lane is mine!' : 'See you next Friday the 13th…';
  });
</script>

<div class={['dawn', isFreed ? 'freed' : 'cursed']}>
  <span class="sun"></span>
  {#if !isFreed}<span class="monster"><Figure monster={view.monster} /></span>{/if}
  <Skyline light={isFreed ? 1 : 0.35} />
  {#if isFreed}<span class="monster"><Figure monster={view.monster} /></span>{/if}
  <span class="kids">
    {#each view.kids as { name }, index (name)}
      <span style:--index={index}><Portrait kid={name} scared={!isFreed} /></span>
    {/each}
  </span>
  <b class={{ byMonster: !(isFreed && cheered) }}>{saying}</b>
</div>

<style>
  .dawn {
    position: absolute;
    inset: 0;
  }

  .freed {
    background: linear-gradient(#6fb7dc, #ffe2a8 80%);
  }

  .cursed {
    background: linear-gradient(#24122f, #b3372f 85%);
  }

  .sun {
    position: absolute;
    top: 8cqh;
    left: calc(50% - 32cqh);
    width: 64cqh;
    height: 64cqh;
    border-radius: 50%;
    background: #ffd43b;
    box-shadow:
      0 0 0 8cqh #ffd43b44,
      0 0 0 18cqh #ffd43b22;
    animation: rise 1.8s ease-out;
  }

  .cursed .sun {
    left: calc(68% - 32cqh);
    background: #ff8a4a;
  }

  .monster {
    position: absolute;
    transform-origin: bottom;
  }

  .cursed .monster {
    bottom: 4cqh;
    left: calc(68% - 46cqh);
    width: 92cqh;
    animation: rise 1.4s ease-out;
  }

  .freed .monster {
    right: 1cqw;
    bottom: -8cqh;
    width: 52cqh;
    filter: grayscale(0.85);
    rotate: 18deg;
    animation: crumble 1.8s ease-in;
  }

  .kids {
    position: absolute;
    bottom: 5cqh;
    left: 4cqw;
    display: flex;
    gap: 1cqw;
    font-size: min(22cqh, 11cqw);
  }

  .freed .kids {
    font-size: min(34cqh, 16cqw);
  }

  .freed .kids span {
    animation: jump 0.36s calc(var(--index) * 0.15s) 10 alternate ease-out;
  }

  b {
    position: absolute;
    top: 8cqh;
    left: 4cqw;
    max-width: 42cqw;
    padding: 0.35em 0.7em;
    border-radius: 0.9em 0.9em 0.9em 0.1em;
    background: #fff8e8;
    box-shadow: 0 2px 6px #0006;
    color: #241a3c;
    font: 750 clamp(13px, 9cqh, 20px) / 1.1 var(--display);
  }

  .byMonster {
    border-radius: 0.9em 0.9em 0.1em;
  }

  .freed .byMonster {
    inset: 22cqh 10cqw auto auto;
  }

  @keyframes rise {
    from {
      translate: 0 70cqh;
    }
  }

  @keyframes crumble {
    from {
      filter: none;
      rotate: 0deg;
      scale: 1.9;
    }
  }

  @keyframes jump {
    to {
      translate: 0 -16cqh;
    }
  }
</style>
