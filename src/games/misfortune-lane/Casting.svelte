<script lang="ts">
  import { abilityText, passiveText } from '#machines/misfortune-lane/card-text.ts';
  import { KIDS, MONSTERS, WEAKNESS } from '#machines/misfortune-lane/cards.ts';
  import { passiveOf } from '#machines/misfortune-lane/effects.ts';
  import type { Lane } from '#machines/misfortune-lane/game.ts';
  import { aCard, nameOf, PASSIVE_NAMES } from '#machines/misfortune-lane/names.ts';
  import { kidNamed } from '#machines/misfortune-lane/state.ts';
  import type { TableProps } from '#src/play/look.ts';
  import { MONSTER_ART } from './art.ts';
  import Figure from './Figure.svelte';
  import Portrait from './Portrait.svelte';

  const { view, names, controls }: TableProps<Lane> = $props();
  const { components } = $derived(view);
</script>

{#if view.phase === 'chooseMonster'}
  <div class="cast monsters" data-active>
    {#each MONSTERS as monster (monster)}
      <button {...controls.move({ type: 'become', monster })}>
        <span class="figure" style:--colour={MONSTER_ART[monster].colour}>
          <Figure {monster} />
        </span>
        <span class="text">
          <b>{nameOf(monster)}</b>
          <span>Hurt by {aCard(WEAKNESS[monster])}.</span>
          <span>
            {PASSIVE_NAMES[passiveOf(view, monster).effect]}, each Night round: {passiveText(
              view,
              monster,
            )}
          </span>
        </span>
      </button>
    {/each}
  </div>
{:else}
  <div class="cast kids" data-active>
    {#each KIDS as kid (kid)}
      {const seat = $derived(kidNamed(view, kid)?.seat)}
      <button class={{ taken: seat !== undefined }} {...controls.move({ type: 'recruit', kid })}>
        <span class="portrait"><Portrait {kid} /></span>
        <span class="text">
          <span>
            <b>{nameOf(kid)}, age {components.ages[kid]}</b>
            {#if seat !== undefined}<em>Chosen by {names[seat]}</em>{/if}
          </span>
          <span>{abilityText(components, kid)}</span>
        </span>
      </button>
    {/each}
  </div>
{/if}

<style>
  .cast {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(15rem, 100%), 1fr));
    gap: 0.35rem;
    padding: 0.45rem;
    border-radius: var(--radius);
    background: linear-gradient(#171334, #44377a);
  }

  .kids {
    background: linear-gradient(light-dark(#6fb7dc, #35688a), light-dark(#8fbb68, #4f7448));
  }

  button {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    padding: 0.2rem 0.5rem;
    border: 0;
    border-radius: 12px;
    background: var(--card);
    text-align: left;
    box-shadow: 0 2px 5px #0005;
  }

  button[data-suggested] {
    box-shadow: 0 0 0 4px var(--glow);
  }

  button:focus-visible {
    outline-offset: -4px;
  }

  .taken {
    background: color-mix(in srgb, var(--accent) 18%, var(--card));
  }

  .figure {
    flex: 0 0 7rem;
    overflow: hidden;
    padding-top: 0.6rem;
    border-radius: 9px;
    background:
      radial-gradient(circle at 50% 42%, #f6f1da 42%, #fff3 43%, #0000 70%), var(--colour);
  }

  .portrait {
    font-size: 3.2rem;
  }

  .text {
    display: grid;
    font-size: 0.82rem;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }

  b {
    font: 650 1.05rem/1.15 var(--display);
  }

  em {
    font-style: normal;
    font-weight: 800;
  }

  /* Both choices are as tall, so that the page holds still when the Monster has chosen. */
  @container (max-width: 31rem) {
    .cast {
      min-height: calc(var(--room, 0px) - 0.5rem);
    }
  }

  @media (min-height: 30.1rem) {
    @container (min-width: 48rem) {
      .cast {
        gap: 0.7rem;
        padding: 0.8rem;
      }

      .monsters button {
        flex-direction: column;
        align-items: stretch;
        padding: 0.5rem 0.5rem 0.8rem;
      }

      .figure {
        flex: none;
      }

      .kids button {
        min-height: 9rem;
      }

      .portrait {
        font-size: 5.5rem;
      }

      .text {
        gap: 0.3rem;
        font-size: 0.92rem;
      }
    }
  }

  /* Large text on a phone. */
  @container (max-width: 15.5rem) {
    button {
      flex-direction: column;
    }

    .figure {
      flex: none;
      width: 5rem;
    }

    .text {
      width: 100%;
    }
  }
</style>
