<!-- @component Dims the table behind a moment, with a glow and rays of one colour. -->
<script lang="ts">
  const { colour, rays = false }: { colour: string; rays?: boolean } = $props();
</script>

<div style:--colour={colour}>
  {#if rays}<span></span>{/if}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    overflow: hidden;
    border-radius: var(--radius);
    background: radial-gradient(circle, var(--colour), #120c1ce8 75%);
  }

  span {
    width: 130cqmax;
    height: 130cqmax;
    background: repeating-conic-gradient(#fff3 0 7deg, #0000 0 20deg);
    mask: radial-gradient(closest-side, #000 10%, #0000 75%);
    animation: turn var(--duration) linear;
  }

  @keyframes turn {
    from {
      rotate: -18deg;
    }
  }
</style>
