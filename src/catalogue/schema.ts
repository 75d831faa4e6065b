import * as v from 'valibot';
import { STANDINGS } from './standing.ts';

/** YAML reads `20` as a number, `a: b` as a mapping and `key:` alone as null. */
const notText = ({ input }: v.StringIssue): string =>
  input === null ? 'is empty' : 'must be text: put it in quotes';
const Text = v.pipe(v.string(notText), v.trim(), v.nonEmpty('is empty'));
const Id = v.pipe(
  v.string(),
  v.regex(/^[a-z][a-z0-9]*(-[a-z0-9]+)*$/, 'must be kebab-case, such as "final-clash"'),
);
const Count = v.pipe(v.number(), v.integer(), v.minValue(1));
const NOT_A_COLOUR = 'must be a colour in quotes, such as "#6b3fa0"';
const Colour = v.pipe(v.string(NOT_A_COLOUR), v.regex(/^#[0-9a-f]{6}$/i, NOT_A_COLOUR));
const Choice = v.strictObject({ id: Id, title: Text });
const Source = v.strictObject({ title: Text, url: v.pipe(v.string(), v.url()) });

export const FactsSchema = v.strictObject({
  title: Text,
  shortTitle: Text,
  order: Count,
  /** What people call the game in a search. */
  names: v.array(Text),
  tagline: Text,
  summary: Text,
  players: v.pipe(
    v.strictObject({ min: Count, max: Count }),
    v.check(({ min, max }) => min <= max, 'min must not be more than max'),
  ),
  age: v.optional(Count),
  minutes: v.optional(Text),
  /** A credit without a source is printed in the rulebook. */
  credits: v.array(v.strictObject({ role: Text, name: Text, source: v.optional(Id) })),
  /** Which rulebook we worked from. */
  coverage: Text,
  sources: v.optional(v.record(Id, Source), {}),
  /** The setup checklist offers one of the modes and any of the extras. */
  modes: v.optional(v.array(Choice), []),
  extras: v.optional(v.array(Choice), []),
  /** Where in the real box to look for what our entries do not cover. */
  inTheBox: v.optional(Text, 'Look in the rulebook, and at the cards and boards themselves.'),
  /** The type size in pixels at which the printed aid fills its page, and its pictures' in lines. */
  aid: v.optional(v.strictObject({ type: v.number(), pictures: v.number() }), {
    type: 12.5,
    pictures: 2,
  }),
  /** A name from game-icons.net. */
  icon: Id,
  accent: v.strictObject({ light: Colour, dark: Colour }),
});

export const GlossarySchema = v.array(
  v.strictObject({
    id: Id,
    term: Text,
    definition: Text,
    rule: Id,
    synonyms: v.optional(v.array(Text), []),
  }),
);

export const AsksSchema = v.record(Id, v.array(Text));

/** Ids from `pieces.yaml`, and signs. */
const Pictures = v.optional(v.array(Id), []);

/** For which tables a step or a card is shown. */
const conditions = {
  players: v.optional(v.array(Count)),
  modes: v.optional(v.array(Id)),
  extra: v.optional(Id),
};

export const ChecklistSchema = v.array(
  v.strictObject({
    text: Text,
    rule: Id,
    /** A selector for the parts of the drawing that this step puts on the table. */
    shows: v.optional(Text),
    pictures: Pictures,
    ...conditions,
  }),
);

export const PiecesSchema = v.array(
  v.strictObject({
    title: Text,
    pieces: v.array(v.strictObject({ id: Id, name: Text, line: Text, rule: Id })),
  }),
);

export const ScriptSchema = v.strictObject({
  cards: v.array(
    v.strictObject({
      say: Text,
      /** What to hold up or point at. */
      hold: v.optional(Text),
      pictures: Pictures,
      rules: v.pipe(v.array(Id), v.nonEmpty()),
      ...conditions,
    }),
  ),
  later: v.array(
    v.strictObject({ when: Text, say: Text, pictures: Pictures, rule: Id, ...conditions }),
  ),
});

export const MistakesSchema = v.array(v.strictObject({ wrong: Text, right: Text, rule: Id }));

export const AidSchema = v.array(
  v.strictObject({
    title: Text,
    ordered: v.optional(v.boolean(), false),
    lines: v.array(
      v.strictObject({ label: v.optional(Text), text: Text, rule: Id, pictures: Pictures }),
    ),
  }),
);

export const GapsSchema = v.array(
  v.strictObject({ title: Text, text: Text, rules: v.optional(v.array(Id), []) }),
);

/** As `Wording` in `src/box/shape.ts`. */
const BoxWording = v.strictObject({
  title: v.exactOptional(Text),
  description: v.exactOptional(Text),
  itemTitles: v.exactOptional(v.array(Text)),
  labels: v.exactOptional(v.record(v.string(), Text)),
  pictures: v.exactOptional(Text),
  choices: v.exactOptional(Text),
});

/** One for each top-level key of a game's components. */
export const BoxSchema = v.array(
  v.strictObject({
    key: Text,
    title: Text,
    about: Text,
    rules: v.pipe(v.array(Id), v.nonEmpty()),
    /** Names for the keys and choices that do not explain themselves. */
    labels: v.optional(v.record(v.string(), Text), {}),
    /** By the end of a field's path, with `*` for a list's items. Text alone is a title. */
    fields: v.optional(v.record(v.string(), v.union([Text, BoxWording])), {}),
    /** Pictures that the forms need, and that are not in `pieces.yaml`. */
    extraPictures: v.optional(v.array(Id), []),
  }),
);

export const TopicHeadSchema = v.strictObject({ title: Text, summary: Text, order: Count });

/** The guide at `/<game>/how-to-play/`. Any other is beneath it. */
export const MAIN_GUIDE = 'how-to-play';

/** `standing` is that of whatever the guide says without a badge. */
export const GuideHeadSchema = v.strictObject({
  ...TopicHeadSchema.entries,
  standing: v.picklist(['rulebook', 'reported']),
});

const entry = { id: Id, title: Text, under: v.optional(Id), widget: v.optional(Id) };

export const RulePropsSchema = v.variant(
  'standing',
  [
    v.strictObject({ ...entry, standing: v.literal('rulebook'), source: Text }),
    v.strictObject({ ...entry, standing: v.literal('reported'), source: Text }),
    v.strictObject({ ...entry, standing: v.literal('ruling'), other: Text, why: Text }),
    v.strictObject({ ...entry, standing: v.literal('stand-in'), real: Text }),
  ],
  `must be one of ${STANDINGS.join(', ')}`,
);

export type Facts = v.InferOutput<typeof FactsSchema>;
export type Source = v.InferOutput<typeof Source>;
export type Term = v.InferOutput<typeof GlossarySchema>[number];
export type ChecklistStep = v.InferOutput<typeof ChecklistSchema>[number];
export type PieceGroup = v.InferOutput<typeof PiecesSchema>[number];
export type Script = v.InferOutput<typeof ScriptSchema>;
export type Mistake = v.InferOutput<typeof MistakesSchema>[number];
export type AidSection = v.InferOutput<typeof AidSchema>[number];
export type Gap = v.InferOutput<typeof GapsSchema>[number];
export type BoxGroup = v.InferOutput<typeof BoxSchema>[number];
export type RuleProps = v.InferOutput<typeof RulePropsSchema>;
