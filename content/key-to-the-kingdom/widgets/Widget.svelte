<script lang="ts">
  import Widget from '#src/play/guided/Widget.svelte';
  import { look } from '../look.ts';
  import { scenes } from './scenes.ts';

  const { scene }: { scene: keyof typeof scenes } = $props();
</script>

<Widget {look} name={scene} scene={scenes[scene]} />
