<script lang="ts">
  import { look } from '#src/games/misfortune-lane/look.ts';
  import Widget from '#src/play/guided/Widget.svelte';
  import HandsFirst from '../drawings/HandsFirst.svelte';
  import Nightfall from '../drawings/Nightfall.svelte';
  import { scenes } from './scenes.ts';

  const { scene }: { scene: keyof typeof scenes } = $props();

  /** On a phone the whole table would push some widgets' answers off the screen. */
  const TABLES: Record<keyof typeof scenes, typeof look.Table> = {
    encounter: look.Table,
    'night-setup': Nightfall,
    'night-round': look.Table,
    ambush: HandsFirst,
    confront: HandsFirst,
  };
</script>

<Widget look={{ ...look, Table: TABLES[scene] }} name={scene} scene={scenes[scene]} />
