<script lang="ts">
  import Course from '#src/play/guided/Course.svelte';
  import { lessons } from './lessons.ts';
  import { look } from './look.ts';
</script>

<Course {look} {lessons} />
