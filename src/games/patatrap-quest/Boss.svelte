<!-- @component A Boss Monster's face. Each has its own head, and all pull the same faces. -->
<script lang="ts" module>
  export type Mood = 'calm' | 'flinch' | 'gloat' | 'flee';
</script>

<script lang="ts">
  import type { Adventure } from '#machines/patatrap-quest/components.ts';

  const { boss, mood = 'calm' }: { boss: Adventure; mood?: Mood } = $props();

  type Shape = readonly [path: string, fill: string];

  /** The left half of each head, back to front. The right half is its mirror. */
  const HEADS: Record<Adventure, readonly Shape[]> = {
    shlob: [
      [
        'M26 42Q8 18 2 40l5 1q5-12 17 8zM22 56Q2 46 1 68h5q2-13 16-5zM24 68Q6 70 8 90l5-1q0-14 14-15zM32 78Q20 84 25 98l5-1q-3-9 7-14z',
        '#6f47ad',
      ],
      ['M51 17l-7 5-7-5-2 8-9-1 1 9-8 3 3 8-6 6 5 6-4 8 7 3v9l9 1 3 8 8-2 8 5', '#9a70dc'],
      ['M42 28a3.5 3.5 0 1 0 .1 0M33 33a2.5 2.5 0 1 0 .1 0', '#ffe27a'],
    ],
    elvys: [
      ['M51 97H28L3 58l30 12h18', '#d6304f'],
      ['M25 48L9 38q1 22 17 26z', '#dcd6f2'],
      ['M51 18Q21 18 22 52q1 32 29 39', '#ece8fb'],
      ['M51 2Q14 2 20 56l6-2q0-22 11-24l14 10', '#262247'],
    ],
    babakazoo: [
      ['M30 34Q8 52 9 88l9-8 4 12 12-16z', '#f08a2c'],
      ['M51 26Q23 26 23 56q1 26 17 32 4 8 11 8', '#9fd46a'],
      ['M51 1q-7 0-19 25Q8 28 4 35q22 7 47 5', '#54339a'],
      ['M51 22q-9 0-16-2l-3 7q9 3 19 3', '#ffc933'],
    ],
    michael: [
      ['M19 44Q10 20 17 4q17 6 25 22z', '#8b7868'],
      ['M23 33q-4-10-3-20 9 4 13 13z', '#f2b6a8'],
      ['M51 15l-6 6Q22 22 18 46L6 58l11 2-7 13 14-1q8 20 27 21', '#a8937f'],
      ['M51 57Q30 60 30 74q3 15 21 16', '#efe3d2'],
      ['M51 58q-7 0-7 3t7 6', '#2a2036'],
    ],
    smok: [
      ['M29 32Q10 22 14 2q8 16 25 19z', '#ffeec2'],
      ['M24 42L2 38l8 11-7 9 10 3-2 10 16-4z', '#ffb03a'],
      ['M51 6l-7 12Q20 20 20 52q0 8 4 13-4 26 27 27', '#ef5b33'],
      ['M51 57Q27 57 27 73t24 17', '#ffa06b'],
      ['M43 61a2 1.6 0 1 0 .1 0', '#2a2036'],
    ],
  };

  const INK = '#2a2036';
  const EYE: Shape = ['M38 42a7.5 7.5 0 1 0 .1 0', '#fff'];
  const FANG: Shape = ['M39 70l3 8 3.5-7z', '#fff'];
  const FACES: Record<Mood, readonly Shape[]> = {
    calm: [
      EYE,
      ['M40 48a2.6 2.6 0 1 0 .1 0M29 38l18 6 .5-2-17-6z', INK],
      FANG,
      ['M35 68q7 4 16 4', 'none'],
    ],
    flinch: [
      ['M31 43l13 7-13 5', 'none'],
      ['M51 70H38q-5 5 0 10h13', '#fff'],
      ['M44 70v10M36 75h15', 'none'],
    ],
    gloat: [
      ['M31 52q7-11 14 0M30 39l15 3', 'none'],
      ['M51 70q-10 0-18-4 2 20 18 20', '#7d1634'],
      FANG,
    ],
    flee: [
      ['M38 40a9 9 0 1 0 .1 0', '#fff'],
      ['M38 48a1.2 1.2 0 1 0 .1 0', INK],
      ['M29 39l14-5', 'none'],
      ['M51 68q-9 0-9 11 0 7 9 6', '#7d1634'],
    ],
  };
</script>

<svg viewBox="0 0 100 100" aria-hidden="true" stroke={INK}>
  {#each [...HEADS[boss], ...FACES[mood]] as [d, fill], index (index)}
    <path {d} {fill} /><path {d} {fill} transform="matrix(-1 0 0 1 100 0)" />
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 1em;
    height: 1em;
    overflow: visible;
    stroke-linejoin: round;
    stroke-width: 2;
  }
</style>
