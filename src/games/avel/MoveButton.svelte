<script lang="ts">
  import type { ControlAttributes } from '#src/play/table/controls.ts';
  import Icon from './Icon.svelte';
  import type { Label } from './labels.ts';

  interface Props {
    label: Label;
    control: Omit<ControlAttributes, 'onclick'> & { onclick(event: MouseEvent): void };
  }

  const { label, control }: Props = $props();
  const [icon, title, detail] = $derived(label);
</script>

<button class="button" {...control}>
  <i><Icon name={icon} /></i>
  <span>
    {title}{#if detail}<small>{detail}</small>{/if}
  </span>
</button>

<style>
  button {
    flex: 1 1 auto;
    padding: 0.15rem 0.55rem;
    border-bottom-width: 3px;
    font-size: 0.88rem;
    overflow-wrap: anywhere;
    text-align: left;
  }

  button:not([data-move]) {
    border-width: 1px;
    border-style: dashed;
    background: none;
    color: var(--muted);
  }

  i {
    display: flex;
    font-size: 1.5rem;
  }

  small {
    display: block;
    color: var(--muted);
    font-size: 0.76rem;
    font-weight: 600;
  }
</style>
