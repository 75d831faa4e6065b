<script lang="ts">
  import { hurtBy, isCharm, isJunk, isWeapon } from '#machines/misfortune-lane/cards.ts';
  import type { Card, MonsterCard } from '#machines/misfortune-lane/cards.ts';
  import type { Components } from '#machines/misfortune-lane/components.ts';
  import { CARD_NAMES } from '#machines/misfortune-lane/names.ts';
  import { CARD_ART, MONSTER_ART } from './art.ts';
  import Icon from './Icon.svelte';

  interface Props {
    card: Card | MonsterCard;
    components: Components;
    copies?: number;
    /** A weapon for the wrong Monster. */
    useless?: boolean;
  }

  const { card, components, copies = 1, useless = false }: Props = $props();
  const { icon, colour } = $derived(CARD_ART[card]);
  const luck = $derived(isCharm(card) || isJunk(card) ? components.luck[card] : undefined);
  const hurts = $derived(isWeapon(card) ? hurtBy([card])[0] : undefined);
  const label = $derived(
    [
      CARD_NAMES[card],
      luck !== undefined && `${luck} luck`,
      useless && 'useless',
      copies > 1 && `${copies} of them`,
    ]
      .filter(Boolean)
      .join(', '),
  );
</script>

<span
  class={['face', { pale: isCharm(card), useless, stacked: copies > 1 }]}
  style:--colour={colour}
  role="img"
  aria-label={label}
  title={label}
>
  {#if luck !== undefined}<b>{String(luck).replace('-', '−')}</b>{/if}
  {#if hurts}<b><Icon name={MONSTER_ART[hurts].icon} /></b>{/if}
  <span class="picture"><Icon name={icon} /></span>
  {#if copies > 1}<i>×{copies}</i>{/if}
</span>

<style>
  .face {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    width: 2.5em;
    height: 3.1em;
    border: 0.13em solid #fff8e8;
    border-radius: 0.4em;
    background: radial-gradient(circle at 50% 60%, #fff3, #0000 65%), var(--colour);
    color: #fff;
    line-height: 1;
    box-shadow:
      0 0 0 1px #0004,
      0 1px 3px #0005;
  }

  .pale {
    border-color: var(--colour);
    background: #fff6dc;
    color: var(--colour);
  }

  .useless {
    --colour: #6d6a70 !important;
  }

  .stacked {
    box-shadow:
      0 0 0 1px #0004,
      2px 2px 0 #fff8e8,
      2px 2px 0 1px #0006;
  }

  .picture {
    display: grid;
    font-size: 1.65em;
  }

  b {
    position: absolute;
    top: 0.08em;
    left: 0.15em;
    font: 750 0.9em/1 var(--display);
  }

  b + .picture {
    margin-top: 0.45em;
  }

  i {
    position: absolute;
    bottom: -0.3em;
    left: -0.35em;
    padding: 0.15em 0.3em;
    border-radius: 1em;
    background: #1d1826;
    color: #fff;
    font: 800 max(0.72em, 12px) / 1 var(--text);
  }
</style>
