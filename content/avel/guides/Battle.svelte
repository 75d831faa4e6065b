<script lang="ts">
  import { look } from '#src/games/avel/look.ts';
  import Widget from '#src/play/guided/Widget.svelte';
  import { battle } from './battle-scene.ts';

  const { scene }: { scene: 'battle' } = $props();
</script>

<Widget {look} name={scene} scene={battle} />
