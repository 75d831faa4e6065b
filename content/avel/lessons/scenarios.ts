import { arrange, held, tokenNamed } from '#machines/avel/arrange.ts';
import { BOX } from '#machines/avel/box.ts';
import type { Avel } from '#machines/avel/game.ts';
import { distance } from '#machines/avel/geography.ts';
import { enemiesOn, landOf } from '#machines/avel/lookups.ts';
import { MARKET, RIGHT } from '#machines/avel/pieces.ts';
import { defined } from '#machines/core/defined.ts';
import { nth } from '#machines/core/lists.ts';
import { cite } from '#machines/core/rule-id.ts';
import type { Lesson } from '#machines/core/scene.ts';
import { plural } from '#machines/core/words.ts';
import { always, canActAt, hasSurvived, hasWon, judging, LAST_TO_PLAY } from './judging.ts';
import { movesTo, names, whereYouAre, type Attempt } from './judging.ts';

const QUIET = { black: always('blank'), purple: always('blank') };
const damage = nth(BOX.amphiozes.toughness, 1) - 2;
const BY_THE_LAIR = 11;

/** To get back to the cart, free it, fetch the brown shard and drive in. */
function actionsToDeliver(attempt: Attempt): number {
  const land = landOf(attempt.state);
  const { tile, shards } = defined(attempt.state.cart);
  const workshop = defined(land.half);
  const driving =
    shards.brown === 'aboard'
      ? distance(land, tile, workshop)
      : distance(land, tile, shards.brown) + 1 + distance(land, shards.brown, workshop);
  return movesTo(attempt, tile) + enemiesOn(attempt.state, tile).length + driving;
}

export const scenarios: Lesson<Avel>[] = [
  {
    id: 'jump-the-castle',
    title: 'Jump the castle',
    teach:
      'Here three amphiozes appear in the castle, and run for their lair at 1 tile a round. Walls do not stop them. If one gets home you lose, so always count who is nearest.',
    goal: 'Let no thief escape this round.',
    hints: ['The green one on your tile has further to go. The blue one is next to the lair.'],
    rules: [cite('avel-jump'), cite('avel-amphioze-move'), cite('avel-jump-defeat')],
    ...LAST_TO_PLAY,
    position: arrange({
      variant: 'jump-the-castle',
      heroes: [{ tile: 2 }, { tile: 8, items: [held('Lucky axe+')] }],
      active: 1,
      night: 4,
      bosses: [{ tile: BY_THE_LAIR, damage }, null, { tile: 8, damage }],
      script: { green: always('attack'), ...QUIET },
    }),
    judge: judging({
      met: hasSurvived,
      inReach: (attempt) =>
        attempt.state.enemies.every(({ tile }) => tile !== BY_THE_LAIR) ||
        canActAt(attempt, BY_THE_LAIR),
      right: () => 'You caught the one that was about to get away. The other can wait a round.',
      wrong: (attempt) =>
        (attempt.state.outcome ? 'The blue amphioze reached the lair.' : whereYouAre(attempt)) +
        ' It takes one action to reach the blue thief, and one to battle it.',
    }),
  },
  {
    id: 'precious-transport',
    title: 'Precious transport',
    teach:
      'Here you bring the wizard 3 shards before the moon track ends. Moving the cart and loading a shard each take an action, and a monster on its tile pins the cart.',
    goal: 'Deliver the cart. You have 4 actions.',
    hints: [
      'The supplies are bought. Defeat the Toad, load the last shard, then move the cart into the workshop.',
    ],
    rules: [cite('avel-cart-move'), cite('avel-cart-blocked'), cite('avel-workshop-entry')],
    names: names.slice(0, 1),
    position: arrange({
      variant: 'precious-transport',
      heroes: [{ tile: 8 }],
      moon: 11,
      cart: {
        tile: 8,
        shards: { blue: 'aboard', brown: 8, green: 'aboard' },
        delivered: { wall: 1, seal: 1, trap: 1 },
      },
      monsters: [{ token: tokenNamed('Toad'), tile: 8 }],
      script: { green: always('attack', 'blank'), ...QUIET },
    }),
    judge: judging({
      met: hasWon,
      inReach: (attempt) => actionsToDeliver(attempt) <= attempt.actions,
      right: () => 'Delivered, in the very last round.',
      wrong: (attempt) =>
        (attempt.state.outcome
          ? 'The moon track ran out.'
          : `Delivering would take ${plural(actionsToDeliver(attempt), 'more action')}, and you have ${attempt.actions}.`) +
        ' Clear the tile, load, and drive in.',
    }),
  },
  {
    id: 'moon-machines',
    title: 'Moon machines',
    teach:
      'Here each monster that you defeat charges the machine of its colour, and a charged machine gives every hero a power.',
    goal: 'Switch on a moon power.',
    hints: ['The blue machine is one token short of its next level. Which monster is blue?'],
    rules: [cite('avel-charging'), cite('avel-moon-powers'), cite('avel-dugbeetle-drain')],
    names,
    position: arrange({
      variant: 'moon-machines',
      heroes: [{ tile: MARKET }, { tile: 8 }],
      machines: { blue: { level: BOX.machines.firstPower - 1, tokens: [tokenNamed('Ooze')] } },
      monsters: [
        { token: tokenNamed('Toad'), tile: 1 },
        { token: tokenNamed('Bat', undefined, 1), tile: 3 },
      ],
      script: { green: always('attack', 'blank'), ...QUIET },
    }),
    judge: judging({
      met: ({ saw }) => saw('power'),
      inReach: (attempt) => canActAt(attempt, RIGHT),
      right: () =>
        'Every hero may now reroll a die in each battle. After the Black Moon, dugbeetles come to drain the machines, so charge them well.',
      wrong: (attempt) =>
        `${whereYouAre(attempt)} Only a blue monster charges the blue machine, so battle the Bat in the woods.`,
    }),
  },
];
