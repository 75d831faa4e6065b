<script lang="ts">
  import PauseIcon from '~icons/lucide/pause';
  import PlayIcon from '~icons/lucide/play';

  interface Props {
    held: boolean;
    /** Whether one of the table's own sheets is open, which pauses play only until it closes. */
    covered: boolean;
    coached: boolean;
    /** Whether the race cannot go on yet. */
    disabled: boolean;
  }

  let { held = $bindable(), covered, coached, disabled }: Props = $props();

  function onkeydown({ key, repeat }: KeyboardEvent): void {
    if (key === 'Escape' && !repeat && !document.querySelector('dialog[open]')) held = !held;
  }

  /** Search opens in a dialog of its own. */
  function onfocusin({ target }: FocusEvent): void {
    if (!covered && target instanceof Element && target.closest('dialog')) held = true;
  }

  // In a room, another phone may resume the race while this one cannot see it.
  $effect(() => {
    if (!held && (document.hidden || (!covered && document.querySelector('dialog[open]')))) {
      held = true;
    }
  });
</script>

<svelte:document onvisibilitychange={() => (held ||= document.hidden)} {onkeydown} {onfocusin} />

<button
  class={['button', held ? 'primary' : 'quiet']}
  aria-label={held ? undefined : 'Pause'}
  aria-keyshortcuts="Escape"
  {disabled}
  data-move={held && !disabled ? 'resume' : undefined}
  data-suggested={held && coached ? '' : undefined}
  onclick={() => (held = !held)}
>
  {#if held}<PlayIcon /> Resume{:else}<PauseIcon />{/if}
</button>
