<!-- @component The three Monsters, each with its symbol and the weapon that hurts it. -->
<script lang="ts">
  import { MONSTERS, WEAKNESS } from '#machines/misfortune-lane/cards.ts';
  import type { Lane } from '#machines/misfortune-lane/game.ts';
  import { nameOf } from '#machines/misfortune-lane/names.ts';
  import { MONSTER_ART } from '#src/games/misfortune-lane/art.ts';
  import Badge from '#src/games/misfortune-lane/Badge.svelte';
  import CardFace from '#src/games/misfortune-lane/CardFace.svelte';
  import Figure from '#src/games/misfortune-lane/Figure.svelte';
  import type { TableProps } from '#src/play/look.ts';

  const { view }: TableProps<Lane> = $props();
</script>

<div class="monsters">
  {#each MONSTERS as monster (monster)}
    <div class="monster">
      <span class="figure" style:--colour={MONSTER_ART[monster].colour}><Figure {monster} /></span>
      <b><Badge {monster} /> {nameOf(monster)}</b>
      <p class="weakness">
        Hurt by <CardFace card={WEAKNESS[monster]} components={view.components} />
      </p>
    </div>
  {/each}
</div>

<style>
  .monsters {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.5rem;
    padding: 0.6rem;
    border-radius: var(--radius);
    background: linear-gradient(#171334, #44377a);
    color: #fff8e8;
    font-size: 0.88rem;
  }

  .monster {
    display: grid;
    gap: 0.4rem;
  }

  .figure {
    overflow: hidden;
    padding-top: 0.4rem;
    border-radius: 9px;
    background:
      radial-gradient(circle at 50% 42%, #f6f1da 42%, #fff3 43%, #0000 70%), var(--colour);
  }

  b,
  p {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.35rem;
  }
</style>
