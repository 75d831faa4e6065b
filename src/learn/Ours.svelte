<script lang="ts">
  import StandingBadge from '#src/reference/StandingBadge.svelte';

  const { ours }: { ours: string | false } = $props();
</script>

{#if ours}
  <p class="muted" data-ours>
    <StandingBadge standing="stand-in" /> Ours, not the publisher’s: {ours}.
  </p>
{/if}

<style>
  p {
    font-size: 0.8rem;
    line-height: 1.4;
  }
</style>
