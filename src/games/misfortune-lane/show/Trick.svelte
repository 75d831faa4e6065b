<!-- @component The card that the Monster has played, and what it says. -->
<script lang="ts">
  import type { MonsterCard } from '#machines/misfortune-lane/cards.ts';
  import type { View } from '#machines/misfortune-lane/view.ts';
  import { CARD_ART } from '../art.ts';
  import Figure from '../Figure.svelte';
  import Backdrop from './Backdrop.svelte';
  import BigCard from './BigCard.svelte';
  import Words from './Words.svelte';

  const { view, card, text }: { view: View; card: MonsterCard; text: string } = $props();
</script>

<Backdrop colour={CARD_ART[card].colour} />
<div>
  <Words heading="" line={text}>
    <span><Figure monster={view.night ? view.monster : null} /></span>
  </Words>
  <BigCard {card} components={view.components} />
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 4cqw;
    padding-inline: 4cqw;
    font-size: min(8.6cqh, 5.6cqw);
  }

  span {
    width: 42cqh;
    overflow: hidden;
    border: 2px solid #fff8e8;
    border-radius: 50%;
    background: #7c68a8;
  }
</style>
