<!-- @component An Adventurer inside an SVG scene, 46 units tall and standing on the origin. -->
<script lang="ts">
  import { iconUrl, SEAT_COLOURS } from '../art.ts';

  const { seat }: { seat: number } = $props();
</script>

<g fill={SEAT_COLOURS[seat]} stroke="#fff" stroke-width="1.6" stroke-linejoin="round">
  <path d="M-12-2q7-8 7-18h10q0 10 7 18-12 6-24 0z" />
  <circle cy="-31" r="15" />
</g>
<use href={iconUrl(`seat-${seat}`)} x="-11" y="-42" width="22" height="22" color="#fff" />
