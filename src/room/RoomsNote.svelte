<!-- @component Under the seats on the setup screen: how to play on several phones, or why that is off. -->
<script lang="ts">
  import { findRelay, NO_RELAY } from './relay-address.ts';

  const { wanted }: { wanted: boolean } = $props();
  const finding = findRelay();
</script>

{#await finding then relay}
  {#if typeof relay === 'string'}
    <p class={['small', wanted ? 'notice bad' : 'muted']} role="status" data-rooms="off">
      {NO_RELAY[relay]}
    </p>
  {:else}
    <p class={['small', wanted ? 'notice' : 'muted']} role="status" data-rooms="on">
      {#if wanted}
        Next you get a code for the others to scan. This device holds the whole game, secrets
        included, so keep it open.
      {:else}
        Has everyone a phone? Set a seat to “On another phone”, and each player gets a screen.
      {/if}
    </p>
  {/if}
{/await}
