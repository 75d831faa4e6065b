<script lang="ts">
  import Play from '#src/play/game/Play.svelte';
  import { look } from './look.ts';
  import workerUrl from './worker.ts?worker-chunk';

  const startWorker = (): Worker => new Worker(workerUrl, { type: 'module' });
</script>

<Play {look} {startWorker} />
