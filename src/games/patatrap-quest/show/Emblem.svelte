<!-- @component A seat's animal, to say whose moment this is. -->
<script lang="ts">
  import type { Seat } from '#machines/core/game.ts';
  import { nth } from '#machines/core/lists.ts';
  import { SEAT_ART } from '../art.ts';

  const { seat }: { seat: Seat } = $props();
  const { Icon, colour } = $derived(nth(SEAT_ART, seat));
</script>

<span style:background={colour}><Icon /></span>

<style>
  span {
    display: grid;
    padding: 0.15em;
    border-radius: 50%;
    box-shadow: 0 0 0 0.08em #fff;
    color: #fff;
  }
</style>
