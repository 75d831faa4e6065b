<!-- @component An equipment token, which fills its box. A pip shows each die that it adds. -->
<script lang="ts">
  import type { Components } from '#machines/avel/components.ts';
  import { gearOf, sideOf } from '#machines/avel/gear.ts';
  import type { Held } from '#machines/avel/state.ts';
  import { DIE_INKS, INKS, itemIcon } from './art.ts';
  import Icon from './Icon.svelte';

  const { components, held }: { components: Components; held: Held } = $props();
  const { dice, trick } = $derived(sideOf(components, held));
</script>

<span
  class={{ upgraded: held.upgraded, magic: typeof held.id === 'string' }}
  style:color={trick?.against && INKS[trick.against]}
>
  <Icon name={itemIcon(held.id, gearOf(components, held.id))} />
  {#each dice as die, index (index)}<i
      style:background={DIE_INKS[die][0]}
      style:right="{index * 0.4}em"
    ></i>{/each}
</span>

<style>
  span {
    position: relative;
    display: grid;
    place-content: center;
    width: 100%;
    height: 100%;
    border-radius: 0.2em;
    background: #e9e2d2;
    box-shadow: inset 0 0 0 1px #0007;
    color: #3a3344;
  }

  .upgraded {
    background: linear-gradient(#fff0b3, #f0bf45);
  }

  .magic {
    background: linear-gradient(#f3dcff, #b9c4ff);
  }

  i {
    position: absolute;
    bottom: 0;
    width: 0.42em;
    height: 0.42em;
    border: 1px solid #000;
    border-radius: 25%;
  }
</style>
