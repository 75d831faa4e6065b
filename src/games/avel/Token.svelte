<!-- @component A round figure or token, as large as its font. -->
<script lang="ts">
  import Icon from './Icon.svelte';

  interface Props {
    icon: string;
    ink: string;
    badge?: number;
    shape?: 'round' | 'square' | 'pawn';
  }

  const { icon, ink, badge, shape = 'round' }: Props = $props();
</script>

<span class={shape} style:background={ink} aria-hidden="true">
  <Icon name={icon} />
  {#if badge !== undefined}<b>{badge}</b>{/if}
</span>

<style>
  span {
    position: relative;
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 1.4em;
    height: 1.4em;
    border: 0.07em solid #1c1526;
    border-radius: 50%;
    box-shadow: 0 0.08em 0.12em #0008;
    color: #fff;
  }

  .square {
    border-radius: 22%;
  }

  .pawn {
    border-color: #fff;
    border-radius: 50% 50% 18% 18%;
  }

  b {
    position: absolute;
    top: -0.45em;
    right: -0.45em;
    min-width: 1.3em;
    border-radius: 1em;
    background: #fff;
    box-shadow: 0 0 0 1px #1c1526;
    color: #a01b14;
    font: 900 max(12px, 0.42em) / 1.3 var(--text);
    text-align: center;
  }
</style>
