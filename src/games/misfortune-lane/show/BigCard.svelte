<!-- @component A card, large and named, that turns face up. Its font size sets its scale. -->
<script lang="ts">
  import { hurtBy, isCharm, isJunk, isWeapon } from '#machines/misfortune-lane/cards.ts';
  import type { Card, MonsterCard } from '#machines/misfortune-lane/cards.ts';
  import type { Components } from '#machines/misfortune-lane/components.ts';
  import { CARD_NAMES } from '#machines/misfortune-lane/names.ts';
  import { CARD_ART } from '../art.ts';
  import Badge from '../Badge.svelte';
  import Clover from '../Clover.svelte';
  import Icon from '../Icon.svelte';

  const { card, components }: { card: Card | MonsterCard; components: Components } = $props();
  const { icon, colour } = $derived(CARD_ART[card]);
  const luck = $derived(isCharm(card) || isJunk(card) ? components.luck[card] : undefined);
  const hurts = $derived(isWeapon(card) ? hurtBy([card])[0] : undefined);
</script>

<div class="turning" style:--colour={colour}>
  <div class="back"><Clover /></div>
  <div class="front">
    <span class={['art', { pale: isCharm(card) }]}><Icon name={icon} /></span>
    <b>{CARD_NAMES[card]}</b>
    {#if luck !== undefined}<i>{String(luck).replace('-', '−')}</i>{/if}
    {#if hurts}<i><Badge monster={hurts} /></i>{/if}
  </div>
</div>

<style>
  .turning {
    position: relative;
    flex: none;
    width: 7.2em;
    height: 9.4em;
    transform: perspective(40em) rotateZ(-3deg) rotateY(0);
    transform-style: preserve-3d;
    animation: turn-over calc(var(--tempo) * 480ms) cubic-bezier(0.5, 0, 0.3, 1.25);
  }

  .back,
  .front {
    position: absolute;
    inset: 0;
    display: grid;
    padding: 0.3em;
    border-radius: 0.7em;
    background: #fff8e8;
    box-shadow: 0 0.4em 1em #000a;
    backface-visibility: hidden;
  }

  .back {
    place-items: center;
    border: 0.08em solid #fff8e8;
    border-radius: 0.18em;
    background: repeating-linear-gradient(45deg, #fff1 0 5px, #0000 0 12px), #1f5a57;
    color: #bfe6dc;
    font-size: 4em;
    transform: rotateY(180deg);
  }

  .front {
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  }

  .art {
    display: grid;
    place-items: center;
    border-radius: 0.09em;
    background: radial-gradient(circle, #fff5, #0000 70%), var(--colour);
    color: #fff;
    font-size: 5em;
  }

  .pale {
    background: radial-gradient(circle, #fffdf2 30%, #f5d678);
    color: var(--colour);
  }

  b {
    padding-block: 0.3em 0.1em;
    color: #241a3c;
    font: 750 max(12px, 0.98em) / 1.05 var(--display);
    text-align: center;
  }

  i {
    position: absolute;
    top: -0.35em;
    left: -0.35em;
    display: grid;
    place-content: center;
    width: 1.5em;
    height: 1.5em;
    border: 0.1em solid #fff8e8;
    border-radius: 50%;
    background: var(--colour);
    color: #fff;
    font: 800 1.6em/1 var(--display);
  }

  @keyframes turn-over {
    from {
      transform: perspective(40em) rotateZ(6deg) rotateY(180deg);
      scale: 0.55;
    }
  }
</style>
