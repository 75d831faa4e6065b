<!-- @component A defeated monster's token, and what the machine and Oberon would make of it. -->
<script lang="ts">
  import { gearOf } from '#machines/avel/gear.ts';
  import { priceText } from '#machines/avel/names.ts';
  import { shortfall } from '#machines/avel/purse.ts';
  import { currentTask, forPlayers, heroOf } from '#machines/avel/lookups.ts';
  import type { View } from '#machines/avel/view.ts';
  import { defined } from '#machines/core/defined.ts';
  import { nth } from '#machines/core/lists.ts';
  import { INKS } from './art.ts';
  import Token from './Token.svelte';

  const { view }: { view: View } = $props();
  const { components } = $derived(view);
  const { name, colour } = $derived(nth(components.monsters, currentTask(view, 'claim').token));
  const { level, tokens } = $derived(defined(view.machines)[colour]);
  const cost = $derived(forPlayers(view, components.machines.cost));
  const offer = $derived(view.oberon?.offer);
  const lacking = $derived(offer && shortfall(view, heroOf(view), offer));
</script>

<h2>The {name} is a {colour} token</h2>
<div>
  <Token icon="gears" ink={INKS[colour]} shape="square" />
  <p>
    <b>As charge</b>
    It is token {tokens.length + 1} of the {cost} that take the {colour} machine to level {level +
      1}.
  </p>
</div>
<div>
  <Token icon="trophy" ink={INKS[colour]} />
  <p>
    <b>As a trophy</b>
    {#if offer}
      For Oberon’s {gearOf(components, offer).name} you lack {lacking
        ? priceText(lacking)
        : 'nothing'}.
    {:else}
      Oberon has nothing to offer just now.
    {/if}
  </p>
</div>

<style>
  h2 {
    color: inherit;
    font-size: 1.2rem;
  }

  div {
    display: flex;
    align-items: center;
    gap: 0.7rem;
    padding: 0.6rem;
    border-radius: 12px;
    background: #ffffff14;
    font-size: 2em;
    text-align: left;
  }

  p {
    font-size: 0.5em;
  }

  b {
    display: block;
  }

  /* Large text on a phone. */
  @container (max-width: 15.5rem) {
    div {
      flex-direction: column;
    }
  }
</style>
