<!-- @component A card that a Kid has drawn or peeked at, turning over. -->
<script lang="ts">
  import { isCharm, isItem, type Card, type KidName } from '#machines/misfortune-lane/cards.ts';
  import type { View } from '#machines/misfortune-lane/view.ts';
  import { CARD_ART } from '../art.ts';
  import Portrait from '../Portrait.svelte';
  import { isUseless } from '../view-queries.ts';
  import Backdrop from './Backdrop.svelte';
  import BigCard from './BigCard.svelte';
  import { findWords } from './find-words.ts';
  import Words from './Words.svelte';

  interface Props {
    view: View;
    kid: KidName;
    card: Card;
    isPeek: boolean;
  }

  const { view, kid, card, isPeek }: Props = $props();
  const isWelcome = $derived(isItem(card) && !isUseless(view, card));
  const [heading, line] = $derived(findWords(view, card));
  const glow = $derived(isCharm(card) ? '#a5761c' : CARD_ART[card].colour);
</script>

<Backdrop colour={isWelcome ? glow : '#3a3248'} rays={isWelcome && !isPeek} />
<div>
  <BigCard {card} components={view.components} />
  <Words {heading} line={isPeek ? 'It is the next card.' : line}>
    <span><Portrait {kid} scared={!isWelcome} /></span>
  </Words>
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
    font-size: 2.9em;
  }
</style>
