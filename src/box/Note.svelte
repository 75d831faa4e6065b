<!-- What a field means, and what is wrong with it. -->
<script lang="ts">
  interface Props {
    id: string;
    description: string | undefined;
    problem: string | undefined;
  }

  const { id, description, problem }: Props = $props();
</script>

<div {id} hidden={!description && !problem}>
  {#if problem}<p class="problem">{problem}</p>{/if}
  {#if description}<p class="muted">{description}</p>{/if}
</div>

<style>
  div {
    grid-column: 1 / -1;
    font-size: 0.88rem;
    line-height: 1.3;
  }

  .problem {
    padding-block: 0.2rem;
    color: var(--bad);
    font-weight: 700;
  }
</style>
