<!-- @component The Demon King inside an SVG scene, 300 units from wing to wing about the origin. -->
<script lang="ts">
  const SIDES = [1, -1];
</script>

<g stroke="#ff5a3c" stroke-width="1.6" stroke-linejoin="round" stroke-linecap="round">
  {#each SIDES as side (side)}
    <g transform="scale({side} 1)">
      <g class="wing">
        <path
          d="M14-8Q40-22 66-66q52 6 86 56-22-12-34 14-20-16-34 16-20-14-32 12-16-8-34 4z"
          fill="#4a0f1c"
        />
        <path d="M66-66q38 26 52 70M66-66q18 40 18 86M66-66Q62-10 52 32M66-66l4-12" fill="none" />
      </g>
    </g>
  {/each}
  <path d="M-26-12Q-40 30-30 66l14-12L0 74l16-20 14 12q10-36-4-78z" fill="#150f1a" />
  {#each SIDES as side (side)}
    <g transform="scale({side} 1)">
      <path d="M22-4q26 22 16 52l5 16-11-10-2 17-7-16-8 11 7-24q4-14-8-26z" fill="#241626" />
      <path d="M12-52q22-2 24-32 16 32-12 50z" fill="#f0dcb4" stroke="#2a1606" />
    </g>
  {/each}
  <path d="M-24-46h48l2 26L10 6 0 13-10 6l-16-26z" fill="#1d1220" />
  <path d="M-21-43l-3-20 12 9L0-72l12 18 12-9-3 20z" fill="#e6b23c" stroke="#2a1606" />
  <g stroke="none">
    <path class="eyes" d="M-20-32l16 8-3 5-10-2zM20-32l-16 8 3 5 10-2z" fill="#ffe14d" />
    <path d="M-15-12Q0-4 15-12 9 4 0 4t-15-16z" fill="#e0341f" />
    <path d="M-13-11l4 9 3-7 3 5 3-4 3 4 3-5 3 7 4-9Q0-5-13-11z" fill="#fff" />
  </g>
</g>

<style>
  .wing {
    transform-origin: 14px 0;
    animation: flap calc(var(--tempo, 1) * 260ms) ease-in-out 8 alternate;
  }

  .eyes {
    filter: drop-shadow(0 0 3px #ffb400);
  }

  @keyframes flap {
    to {
      transform: rotate(20deg) scaleX(0.88);
    }
  }
</style>
