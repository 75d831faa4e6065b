import * as v from 'valibot';
import { changedGroups, Groups, ownBox, type OwnBox } from '#machines/core/box-format.ts';
import { applyPatch, makePatch, PatchSchema } from '#machines/core/brief-patch.ts';
import type { Game, GameTypes, Rules } from '#machines/core/game.ts';
import { actionsOf, stepOn, type Step } from '#machines/core/match.ts';
import {
  parseWith,
  fieldsOfFormat,
  parseJson,
  Unreadable,
  type Format,
} from '#machines/core/reading.ts';
import { ActionSchema, moveList } from '#machines/core/save-format.ts';
import { fieldsOf, initialChoices, type Choices, type Scene } from '#machines/core/scene.ts';
import { pack, unpack } from './pack.ts';

const FORMAT: Format = { id: 'tableside-widget', version: 2, name: 'position' };

const Link = v.object({
  choices: v.record(v.string(), v.string()),
  moves: moveList(ActionSchema),
  /** The groups that differ from ours, whole. */
  components: v.optional(Groups, {}),
  /** From version 2: only how they differ. */
  patch: v.optional(PatchSchema, {}),
});

/** A widget as someone has set it and stepped through it. */
export interface WidgetPosition<T extends GameTypes> {
  readonly box: OwnBox<T>;
  readonly choices: Choices;
  readonly step: Step<T>;
}

/** Given the game, a link holds only the values that differ from ours, not their whole groups. */
export function packWidget<T extends GameTypes>(
  { box, choices, step }: WidgetPosition<T>,
  game?: Rules<T>,
): Promise<string> {
  const values =
    game && box.fromBox.length > 0
      ? { version: 2, patch: makePatch(game.components, box.components) }
      : { version: 1, components: changedGroups(box) };
  return pack(JSON.stringify({ format: FORMAT.id, ...values, choices, moves: actionsOf(step) }));
}

export async function widgetInLink<T extends GameTypes>(
  game: Game<T>,
  scene: Scene<T>,
  packed: string,
): Promise<WidgetPosition<T>> {
  const link = parseWith(Link, fieldsOfFormat(parseJson(await unpack(packed)), FORMAT));
  const patched = parseWith(Groups, applyPatch(game.components, link.patch));
  const box = ownBox(game, { ...patched, ...link.components });
  const fields = fieldsOf(scene, box.components);
  const choices = { ...initialChoices(fields), ...link.choices };
  const wrong = fields.find(
    ({ id, options }) => !options.some(({ value }) => value === choices[id]),
  );
  if (wrong) throw new Unreadable(`"${wrong.label}" cannot be "${choices[wrong.id]}".`);
  try {
    const first: Step<T> = { position: scene.position(choices, box.components), moves: 0 };
    const step = link.moves.reduce((before, action) => stepOn(game, before, action), first);
    return { box, choices, step };
  } catch (cause) {
    throw new Unreadable('Its table or its moves do not fit this widget.', { cause });
  }
}
