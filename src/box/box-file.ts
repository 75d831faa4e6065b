import { BOX_FORMAT, groupsOf, ownBox } from '#machines/core/box-format.ts';
import type { Groups, OwnBox } from '#machines/core/box-format.ts';
import type { Game, GameTypes } from '#machines/core/game.ts';
import type { BoxGroup } from '#src/catalogue/schema.ts';
import { labelledShape } from './labelled-shape.ts';
import { shapeOf } from './shape.ts';
import { tidied } from './tidy.ts';

export function tidyGroups<T extends GameTypes>(game: Game<T>, groups: Groups): Groups {
  return groupsOf(tidied(shapeOf(game), groups));
}

export function boxFrom<T extends GameTypes>(game: Game<T>, groups: Groups): OwnBox<T> {
  return ownBox(game, tidyGroups(game, groups));
}

/** The JSON Schema of a game's box file, for editors. */
export function boxFileSchema<T extends GameTypes>(game: Game<T>, groups: BoxGroup[]): object {
  const described = Object.entries(shapeOf(game).properties ?? {}).map(([key, shape]) => {
    const group = groups.find((each) => each.key === key);
    return [key, group ? { ...labelledShape(shape, group), description: group.about } : shape];
  });
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: `Tableside box file: ${game.slug}`,
    type: 'object',
    required: ['format', 'version', 'game', 'components'],
    properties: {
      format: { const: BOX_FORMAT.id },
      version: { const: BOX_FORMAT.version },
      game: { const: game.slug },
      components: {
        description: 'Each group replaces ours whole. A group that is left out stays ours.',
        type: 'object',
        properties: Object.fromEntries(described),
        additionalProperties: false,
      },
    },
  };
}
