<script lang="ts">
  import { listed } from '#machines/core/words.ts';
  import { abilityText } from '#machines/misfortune-lane/card-text.ts';
  import {
    CHARMS,
    isItem,
    JUNK,
    LOCATIONS,
    MONSTERS,
    WEAKNESS,
  } from '#machines/misfortune-lane/cards.ts';
  import { LUCK_PER_DAMAGE } from '#machines/misfortune-lane/components.ts';
  import { aCard, CARD_NAMES, nameOf, PLACE_NAMES } from '#machines/misfortune-lane/names.ts';
  import type { Clue } from '#machines/misfortune-lane/state.ts';
  import { cardsIn, type View } from '#machines/misfortune-lane/view.ts';
  import Sheet from '#src/play/table/Sheet.svelte';
  import CardFace from './CardFace.svelte';
  import Cards from './Cards.svelte';
  import Stash from './Stash.svelte';

  const { view, hints, onclose }: { view: View; hints: boolean; onclose: () => void } = $props();

  function clueText({ card, target, guarded }: Clue): string {
    const what = isItem(target) ? `took ${aCard(target)}` : `at the ${PLACE_NAMES[target]}`;
    const helped = MONSTERS.filter((monster) => guarded.includes(monster)).map(nameOf);
    const suits = helped.length > 0 ? `: suits the ${listed(helped, 'or')}` : '';
    return `${CARD_NAMES[card]} ${what}${suits}.`;
  }
</script>

<Sheet title="What everyone knows" {onclose}>
  <h3 class="eyebrow">In the treehouse deck</h3>
  <Cards {view} cards={cardsIn(view.piles.treehouse)} />
  {#if view.night}
    <h3 class="eyebrow">Discard pile</h3>
    <Cards {view} cards={view.discards} />
    <h3 class="eyebrow">Vanished</h3>
    <Cards {view} cards={view.vanished} />
  {:else if view.clues.length > 0}
    <h3 class="eyebrow">The Monster’s plays</h3>
    <ol class="small">
      {#each view.clues as clue, index (index)}<li>{clueText(clue)}</li>{/each}
    </ol>
  {/if}
  <h3 class="eyebrow">The Monster’s stash</h3>
  <Stash {view} />
  <p class="small">
    A <b>Returned</b> card is shuffled back into its deck. A <b>Vanished</b> card is out of the game.
  </p>
  <h3 class="eyebrow">Weapons</h3>
  {#each MONSTERS as monster (monster)}
    <p class="small key">
      <CardFace card={WEAKNESS[monster]} components={view.components} />
      {CARD_NAMES[WEAKNESS[monster]]}: 1 damage to the {nameOf(monster)}.
    </p>
  {/each}
  <h3 class="eyebrow">Luck</h3>
  <Cards {view} cards={[...CHARMS, ...JUNK]} />
  <p class="small">
    At Night, the Kids add up the luck that they hold. Every {LUCK_PER_DAMAGE} deals 1 damage to any Monster.
  </p>
  <h3 class="eyebrow">Bad draws</h3>
  <p class="small key">
    <CardFace card="encounter" components={view.components} />
    Encounter: your turn ends, and your items go back into the deck.
  </p>
  <p class="small key">
    <CardFace card="ambush" components={view.components} />
    Ambush: your turn ends, and every Kid discards everything.
  </p>
  <h3 class="eyebrow">The Kids</h3>
  {#each view.kids as { name } (name)}
    <p class="small"><b>{nameOf(name)}.</b> {abilityText(view.components, name)}</p>
  {/each}
  {#if hints && !view.night}
    {#each LOCATIONS as location (location)}
      <h3 class="eyebrow">Still at the {PLACE_NAMES[location]}</h3>
      <Cards {view} cards={cardsIn(view.piles[location])} />
    {/each}
  {/if}
</Sheet>

<style>
  .key {
    display: flex;
    align-items: center;
    gap: 0.6rem;
  }

  ol {
    margin: 0;
    padding-left: 1.4rem;
  }
</style>
