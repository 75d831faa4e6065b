<!-- @component Makes the page a shared table, which is read from across a room and offers no moves. -->
<script lang="ts">
  $effect(() => {
    const { dataset } = document.documentElement;
    dataset.sharedTable = '';
    return () => delete dataset.sharedTable;
  });
</script>

<style>
  /* Any larger screen shows the page as one of 1280 by 720 pixels would, enlarged. */
  :global(html[data-shared-table]) {
    --px: calc(1rem / 16);
    --tap: 2.75rem;

    font-size: max(100%, min(100vw / 80, 100vh / 45));
  }
</style>
