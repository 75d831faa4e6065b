<!-- @component The dragon's fire licks round the edge of the heroes' side, and leaves the cards clear. -->
<div></div>

<style>
  div {
    height: 100%;
    box-shadow:
      inset 0 0 0 3px #ffb35c,
      inset 0 0 22px 8px #ff4a10;
    opacity: 0;
    animation: flicker var(--duration) ease-out;
  }

  @keyframes flicker {
    10%,
    40%,
    65% {
      opacity: 1;
    }
    25%,
    52% {
      opacity: 0.55;
    }
  }
</style>
