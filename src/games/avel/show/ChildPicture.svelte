<script lang="ts">
  import type { Avel } from '#machines/avel/game.ts';
  import type { ChildCoachProps } from '#src/play/show/show.ts';
  import Hex from '../Hex.svelte';
  import Token from '../Token.svelte';
  import { childAdvice } from './child-coach.ts';

  const { view, advice }: ChildCoachProps<Avel> = $props();
  const { icon, ink = '#5a3f8f', tile } = $derived(childAdvice({ view, advice }));
</script>

{#if tile !== undefined}<svg viewBox="-62 -54 124 112"><Hex {view} {tile} /></svg>{/if}
<Token {icon} {ink} />

<style>
  svg {
    height: 1.55em;
  }
</style>
