import * as v from 'valibot';
import { same } from './canonical.ts';
import type { ComponentsOf, Game, GameTypes } from './game.ts';
import { parseWith, fieldsOfFormat, OtherGame, type Format } from './reading.ts';

export const BOX_FORMAT: Format = { id: 'tableside-box', version: 1, name: 'box file' };

/** Components by their top-level keys. A file replaces whole groups, and may leave any out. */
export type Groups = Record<string, unknown>;

export const Groups = v.record(v.string(), v.unknown());
const BoxFile = v.object({ game: v.pipe(v.string(), v.trim()), components: Groups });

/** A game's components with an owner's values in place of ours. */
export interface OwnBox<T extends GameTypes> {
  readonly components: ComponentsOf<T>;
  /** The groups that differ from ours. */
  readonly fromBox: string[];
}

export const groupsOf = (components: unknown): Groups => v.parse(Groups, components);

export function boxFile(game: string, components: Groups): Record<string, unknown> {
  return { format: BOX_FORMAT.id, version: BOX_FORMAT.version, game, components };
}

export function groupsInFile(game: string, data: unknown): Groups {
  const file = parseWith(BoxFile, fieldsOfFormat(data, BOX_FORMAT));
  if (file.game !== game) throw new OtherGame(file.game);
  return file.components;
}

export function ownBox<T extends GameTypes>(game: Game<T>, groups: Groups): OwnBox<T> {
  const ours = groupsOf(game.components);
  const components = parseWith(game.componentsSchema, { ...ours, ...groups });
  const theirs = groupsOf(components);
  return {
    components,
    fromBox: Object.keys(theirs).filter((key) => !same(theirs[key], ours[key])),
  };
}

export function changedGroups<T extends GameTypes>({ components, fromBox }: OwnBox<T>): Groups {
  return Object.fromEntries(
    Object.entries(groupsOf(components)).filter(([key]) => fromBox.includes(key)),
  );
}
