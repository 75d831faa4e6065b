<!-- @component A piece. Ladders and mirrors are drawn without their luck, which is our stand-in. -->
<script lang="ts">
  import { JUNK } from '#machines/misfortune-lane/cards.ts';
  import { CARD_ART } from '#src/games/misfortune-lane/art.ts';
  import Icon from '#src/games/misfortune-lane/Icon.svelte';
  import Piece from '../Piece.svelte';

  const { id }: { id: string } = $props();
  const junk = $derived(JUNK.find((each) => each === id));
</script>

{#if junk}
  <span style:background={CARD_ART[junk].colour}><Icon name={CARD_ART[junk].icon} /></span>
{:else}
  <Piece {id} />
{/if}

<style>
  span {
    display: grid;
    place-items: center;
    width: 1.3em;
    height: 1.7em;
    border-radius: 0.2em;
    color: #fff;
    font-size: 0.58em;
  }
</style>
