<script lang="ts">
  import type { QrCode } from './qr-code.ts';

  const { code }: { code: QrCode } = $props();
</script>

<svg
  class={{ dense: code.size > 70 }}
  viewBox="0 0 {code.size} {code.size}"
  role="img"
  aria-label="QR code of the link"
>
  <path d={code.path} />
</svg>

<style>
  svg {
    justify-self: center;
    width: min(100%, 14rem);
    border-radius: 10px;
    background: #fff;
    shape-rendering: crispEdges;
  }

  .dense {
    width: min(100%, 24rem);
  }
</style>
