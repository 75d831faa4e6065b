<!-- @component Asks before something that cannot be taken back. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { ControlAttributes } from './controls.ts';
  import Sheet from './Sheet.svelte';
  import { afterCalm } from './taps.ts';

  interface Props {
    title: string;
    /** The words on the button that goes ahead. */
    action: string;
    /** If going ahead makes a move, the marks by which a program finds it. */
    marks?: Pick<ControlAttributes, 'data-move' | 'data-suggested'>;
    onconfirm: () => void;
    onclose: () => void;
    children: Snippet;
  }

  const { title, action, marks, onconfirm, onclose, children }: Props = $props();
</script>

<Sheet {title} {onclose}>
  {@render children()}
  <div class="stack" {@attach afterCalm}>
    <button class="button primary" {...marks} onclick={() => (onconfirm(), onclose())}>
      {action}
    </button>
    <button class="button" onclick={onclose}>Cancel</button>
  </div>
</Sheet>

<style>
  div {
    --gap: 0.5rem;
  }
</style>
