<!-- @component All that a hero has, in words, with the moves that cost nothing: wear, give and name. -->
<script lang="ts">
  import type { Avel } from '#machines/avel/game.ts';
  import { gearOf, isWorn } from '#machines/avel/gear.ts';
  import { LONGEST_NAME } from '#machines/avel/pieces.ts';
  import { spiritName } from '#machines/avel/names.ts';
  import { heroOf } from '#machines/avel/lookups.ts';
  import { nth } from '#machines/core/lists.ts';
  import { listed } from '#machines/core/words.ts';
  import type { TableProps } from '#src/play/look.ts';
  import Sheet from '#src/play/table/Sheet.svelte';
  import { SPIRIT_ICONS } from './art.ts';
  import Gear from './Gear.svelte';
  import HeroBoard from './HeroBoard.svelte';
  import { labelOf } from './labels.ts';
  import MoveButton from './MoveButton.svelte';
  import Token from './Token.svelte';
  import { itemText, sideText, SPIRIT_TEXTS } from './words.ts';

  const {
    view,
    names,
    controls,
    seat,
    onclose,
  }: TableProps<Avel> & { seat: number; onclose: () => void } = $props();
  const { components } = $derived(view);
  const hero = $derived(heroOf(view, seat));
  const moves = $derived(
    controls.turn.legal.filter((move) =>
      'from' in move ? move.from === seat : move.type === 'wear' && seat === view.active,
    ),
  );
  const nameable = $derived(controls.offered('name').map(({ spirit }) => spirit));
  let drafts = $state<Record<string, string>>({});
</script>

<Sheet title={nth(names, seat)} {onclose}>
  <div class="board" inert>
    <HeroBoard {view} {seat} name={nth(names, seat)} onopen={onclose} />
  </div>
  <ul class="bare">
    {#each hero.items as held (held.id)}
      {const { name, upgraded } = $derived(gearOf(components, held.id))}
      <li>
        <span><Gear {components} {held} /></span>
        <p>
          <b>{name}</b> ({isWorn(components, hero, held.id) ? 'worn' : 'in the backpack'}): {itemText(
            components,
            held,
          )}.
          {#if upgraded && !held.upgraded}Upgraded: {sideText(upgraded)}.{/if}
        </p>
      </li>
    {/each}
    {#each hero.spirits as spirit (spirit)}
      <li>
        <Token icon={SPIRIT_ICONS[spirit]} ink="#b83a86" />
        <div>
          <p><b>{spiritName(view, spirit)}</b>, a spirit: {SPIRIT_TEXTS[spirit]}.</p>
          {#if nameable.includes(spirit)}
            <form
              onsubmit={(event) => {
                event.preventDefault();
                controls.turn.attempt({ type: 'name', spirit, text: drafts[spirit] ?? '' });
              }}
            >
              <input
                type="text"
                aria-label="A new name for {spiritName(view, spirit)}"
                required
                pattern=".*\S.*"
                maxlength={LONGEST_NAME}
                bind:value={drafts[spirit]}
              />
              <button class="button" data-move="name-{spirit}">Name it</button>
            </form>
          {/if}
        </div>
      </li>
    {/each}
  </ul>
  {#if hero.trophies.length > 0}
    <p>
      <b>Trophies:</b>
      {listed(hero.trophies.map((token) => nth(components.monsters, token).colour))}.
    </p>
  {/if}
  <div class="row">
    {#each moves as move (JSON.stringify(move))}
      {const label = $derived(labelOf(view, move, names))}
      {#if label}<MoveButton
          {label}
          control={{ ...controls.move(move), 'data-suggested': undefined }}
        />{/if}
    {/each}
  </div>
  <p class="muted">
    Heroes on one tile, with no monster there, can hand things over here for free, on the turn of
    either.
  </p>
</Sheet>

<style>
  .board {
    max-width: 22rem;
  }

  li,
  form {
    display: flex;
    align-items: center;
    gap: 0.6rem;
  }

  li {
    margin-bottom: 0.5rem;
    font-size: 1.6rem;
  }

  li > span {
    flex: none;
    width: 1.4em;
    height: 1.4em;
  }

  li div {
    min-width: 0;
  }

  form button {
    flex: none;
  }

  p,
  form {
    font-size: 0.92rem;
    line-height: 1.3;
  }

  input {
    width: 100%;
    font-size: 1rem;
  }

  /* Large text on a phone. */
  @container (max-width: 15.5rem) {
    li,
    form {
      flex-wrap: wrap;
    }
  }
</style>
