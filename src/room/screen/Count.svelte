<!-- @component The count before a race, over the middle of the table. The prompt says it too. -->
<script lang="ts">
  const { left }: { left: number } = $props();
</script>

{#key left}<p aria-hidden="true" data-countdown>{left}</p>{/key}

<style>
  p {
    position: fixed;
    z-index: 24;
    inset: 0;
    width: 1.5em;
    height: 1.5em;
    margin: auto;
    border: 0.04em solid var(--glow);
    border-radius: 50%;
    background: #1b151fe6;
    color: #fff;
    font: 750 5.5rem/1.4 var(--display);
    text-align: center;
    pointer-events: none;
  }

  @media (prefers-reduced-motion: no-preference) {
    p {
      animation: land 300ms ease-out;
    }
  }

  @keyframes land {
    from {
      transform: scale(1.35);
    }
  }
</style>
