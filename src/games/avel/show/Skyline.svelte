<!-- @component The castle on its hill, along the foot of a picture. -->
<script lang="ts">
  const { ground, walls, windows }: { ground: string; walls: string; windows: string } = $props();
</script>

<svg viewBox="0 0 200 80" preserveAspectRatio="xMidYMax meet">
  <path
    d="M-400 62H-60q50-14 90-2 70-22 140 0 40-12 90 2h340v19H-400z"
    fill={ground}
    opacity="0.6"
  />
  <g fill={walls}>
    <path d="M70 66V42h5v4h5v-4h5v4h30v-4h5v4h5v-4h5v24z" />
    <path
      d="M60 68V32h-3l10-16 10 16h-3v36zm66 0V32h-3l10-16 10 16h-3v36zM91 50V24h-3l12-18 12 18h-3v26z"
    />
    <path d="M99.5 7V-4l9 3-8 3v5z" />
  </g>
  <path d="M94 66v-8a6 6 0 0 1 12 0v8zM65 37h4v7h-4zm66 0h4v7h-4zM98 28h4v8h-4z" fill={windows} />
  <path d="M-400 74H0q100-20 200 0h400v7H-400z" fill={ground} />
</svg>

<style>
  svg {
    position: absolute;
    bottom: 0;
    left: 0;
    width: 100%;
    height: var(--skyline, 70cqh);
    overflow: visible;
  }
</style>
