<script lang="ts">
  import { nth, range } from '#machines/core/lists.ts';
  import { plural } from '#machines/core/words.ts';
  import { DRAGON_STEPS } from '#machines/rush-out/components.ts';
  import { ROWS } from '#machines/rush-out/places.ts';
  import { SORCERER, type Side } from '#machines/rush-out/state.ts';
  import { CAST, Dragon } from './art.ts';
  import Card from './Card.svelte';
  import Deck from './Deck.svelte';
  import Mat from './Mat.svelte';
  import type { Scene } from './scene.ts';
  import Spaces from './Spaces.svelte';
  import Target from './Target.svelte';

  interface Props {
    scene: Scene;
    news: string;
    /** Whether the screen belongs to a hero. */
    forHero: boolean;
  }

  const { scene, news, forHero }: Props = $props();
  const { view } = $derived(scene);
  const { Portrait } = nth(CAST, SORCERER);
</script>

{#snippet row(side: Side)}
  {#each ROWS[side] as place, slot (place)}
    <Card {scene} {place} card={nth(view.rows[side], slot)} />
  {/each}
  <Deck {view} {side} />
{/snippet}

<div class={['board', { 'for-hero': forHero }]}>
  <div class="lair" role="group" aria-label="The sorcerer’s side">
    <div class="mats"><Mat {scene} seat={SORCERER} /></div>
    <div class="cards">
      <span class="sorcerer"><Portrait aria-hidden="true" /></span>
      {@render row('sorcerer')}
    </div>
  </div>
  <p class="news">
    {#key news}<span>{news}</span>{/key}
  </p>
  <div class="dungeon" style:--step={view.dragon} role="group" aria-label="The heroes’ side">
    <div class="cards">
      <Target {scene} place="dragon">
        <span class="cave"><Spaces {view} place="dragon" /><i></i></span>
      </Target>
      {@render row('heroes')}
      <span
        class={['dragon', { close: view.dragon === DRAGON_STEPS - 1 }]}
        role="img"
        aria-label="The dragon, {plural(DRAGON_STEPS - view.dragon, 'step')} from the heroes’ deck"
      >
        <Dragon />
      </span>
    </div>
    <div class="mats heroes">
      {#each range(view.players.length).slice(1) as seat (seat)}<Mat {scene} {seat} />{/each}
    </div>
  </div>
</div>

<style>
  .board {
    display: flex;
    flex-direction: column;
  }

  /* Where the tray covers the foot of the board, the player's own cards go at its head. */
  :global(:is([data-lesson], [data-widget])) .for-hero {
    --lair-corners: 0 0 14px 14px;
    --dungeon-corners: 14px 14px 0 0;
    flex-direction: column-reverse;
  }

  .lair,
  .dungeon {
    display: grid;
    gap: calc(var(--space) + 3px);
    padding: calc(var(--space) + 2px) var(--space);
  }

  .lair {
    border-radius: var(--lair-corners, 14px 14px 0 0);
    background:
      radial-gradient(circle at 8% 70%, #a65cff55, #0000 32%),
      radial-gradient(#fff5 0.7px, #0000 1.3px) 7px 3px / 43px 37px,
      radial-gradient(#fff3 0.7px, #0000 1.3px) 0 0 / 29px 53px,
      linear-gradient(#1d1233, #33195a);
  }

  .dungeon {
    border-radius: var(--dungeon-corners, 0 0 14px 14px);
    /* The dragon's fire spreads behind it. */
    background:
      linear-gradient(90deg, #e23b0fb3, #e23b0f00 calc(var(--step) * 30%)),
      radial-gradient(circle at 100% 30%, #ffb84a66, #0000 42%),
      url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' width='56' height='40' fill='%23fff' fill-opacity='.07'%3E%3Crect x='1' y='1' width='54' height='18' rx='4'/%3E%3Crect x='-27' y='21' width='54' height='18' rx='4'/%3E%3Crect x='29' y='21' width='54' height='18' rx='4'/%3E%3C/svg%3E"),
      #2c2522;
  }

  .cards {
    position: relative;
    display: grid;
    grid-template-columns: var(--edge-column) repeat(3, minmax(0, 1fr)) var(--edge-column);
    gap: var(--space);
  }

  .mats {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
  }

  .heroes {
    grid-template-columns: repeat(auto-fit, minmax(min(11rem, 48%), 1fr));
  }

  .sorcerer {
    display: grid;
    place-content: center;
    color: #dcc2ff;
    font-size: calc(var(--edge-column) * 0.86);
    filter: drop-shadow(0 0 7px #a65cff);
  }

  .news {
    overflow: hidden;
    padding-inline: 0.5rem;
    border-block: 1px solid #d7a93c88;
    background: #140e1b;
    color: #ffe9ad;
    font-size: calc(var(--label) * 1.08);
    font-weight: 700;
    line-height: 1.9;
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .news span {
    animation: flash calc(0.9s * var(--tempo));
  }

  .cave {
    --size: max(22px, var(--edge-column) * 0.4);
    display: grid;
    align-content: end;
    gap: 3px;
    padding: 4px 0;
    border: 2px solid #74675d;
    border-radius: calc(var(--edge-column) / 2) calc(var(--edge-column) / 2) 9px 9px;
    background: linear-gradient(#0d0808 25%, #6e1d0c);
    color: #e9c78d99;
  }

  .cave i::after {
    content: 'push back';
    display: block;
    color: #fff;
    font: 700 var(--small-label) / 1.05 var(--text);
    padding-inline: 2px;
  }

  /* It stands in the middle of column `--step`, and the outer columns are narrower. */
  .dragon {
    --card: calc((100% - 2 * var(--edge-column) - 4 * var(--space)) / 3);
    --middle: calc(
      var(--edge-column) + var(--step) * (var(--card) + var(--space)) - var(--card) / 2
    );
    position: absolute;
    z-index: 2;
    top: -5px;
    left: clamp(var(--edge-column) / 2, var(--middle), 100% - var(--edge-column) / 2);
    display: grid;
    padding: 0.12em;
    border: 2px solid #ffb35c;
    border-radius: 50%;
    background: radial-gradient(#d8431d, #6e1408);
    box-shadow: 0 0 14px 2px #ff5a1faa;
    color: #ffe9c4;
    font-size: calc(var(--picture) * 0.95);
    translate: -50% 0;
    transition: left calc(0.5s * var(--tempo)) cubic-bezier(0.4, 1.4, 0.6, 1);
    pointer-events: none;
  }

  /* One more step wins the round. */
  .close::after {
    content: '';
    position: absolute;
    inset: -5px;
    border: 2px solid #ff5a1f;
    border-radius: 50%;
    animation: roar calc(1.1s * var(--tempo)) ease-out 4;
  }

  @keyframes roar {
    to {
      opacity: 0;
      scale: 1.7;
    }
  }

  @keyframes flash {
    from {
      color: #fff;
      text-shadow: 0 0 10px var(--glow);
    }
  }
</style>
