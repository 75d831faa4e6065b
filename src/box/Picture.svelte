<!-- A piece's picture, copied from the page, which is built with a template for each. -->
<script lang="ts">
  const { id }: { id: string | undefined } = $props();

  function draw(frame: HTMLElement): void {
    const template = document.querySelector<HTMLTemplateElement>(`template[data-piece="${id}"]`);
    frame.replaceChildren(template?.content.cloneNode(true) ?? '');
  }
</script>

{#if id}<span aria-hidden="true" inert {@attach draw}></span>{/if}

<style>
  span {
    display: inline-flex;
    flex: none;
    font-size: var(--picture, 28px);
    line-height: 1;
    vertical-align: middle;
  }
</style>
