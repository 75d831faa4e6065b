import { capitalised } from '#machines/core/words.ts';
import { branchesOf, branchOf, fieldShape, isRecord, itemShape, keysOf } from './shape.ts';
import { optionsOf, tagOf, type Shape } from './shape.ts';

export type Labels = Readonly<Record<string, string>>;

/** A choice or a key, as a form shows it. */
export interface Word {
  readonly label: string;
  /** The id of the piece that pictures it. */
  readonly picture?: string | undefined;
}

export interface Choice extends Word {
  readonly value: unknown;
}

/** How many of its choices a closed item shows. */
const LONGEST_SUMMARY = 6;

const own = (labels: Labels | undefined, key: string): string | undefined =>
  labels && Object.hasOwn(labels, key) ? labels[key] : undefined;

/** `goldFrom` becomes "Gold from". */
function spelledOut(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (typeof value === 'number') return String(value);
  const words = String(value ?? 'none').replace(/([a-z])([A-Z])/g, '$1 $2');
  return capitalised(words.replace(/[-_]/g, ' ').toLowerCase());
}

/** A nullable value's title is on the kind that is not null. */
function titleOf({ title, anyOf }: Shape): string | undefined {
  const kinds = anyOf?.filter(({ type }) => type !== 'null');
  return title ?? (kinds?.length === 1 ? kinds[0]?.title : undefined);
}

/** Names the parts of one group: by the schema, then by the group's labels, then by the game's pieces. */
export class Labeller {
  constructor(
    private readonly labels: Labels,
    /** The name of each piece that has a picture, by its id. */
    private readonly pieces: Labels,
    /** The lists that a field's `choices` may name. */
    private readonly lists: (name: string) => Choice[] | undefined = () => undefined,
  ) {}

  /** One of a shape's choices or keys. */
  word(shape: Shape, value: unknown): Word {
    const text = String(value);
    const id = (shape.pictures ?? '*').replace('*', text.replace(/[A-Z]/g, '-$&').toLowerCase());
    const piece = own(this.pieces, id);
    const branches = [shape, ...branchesOf(shape)];
    const label =
      branches.map(({ labels }) => own(labels, text)).find(Boolean) ??
      branches.find((branch) => branch.const === value)?.title ??
      own(this.labels, text) ??
      (typeof value === 'string' ? piece : undefined);
    return { label: label || spelledOut(value), picture: piece === undefined ? undefined : id };
  }

  field(shape: Shape, key: string): Word {
    const word = this.word(shape, key);
    // A record's values share one shape, whose title would not tell them apart.
    const field = shape.properties?.[key];
    return { ...word, label: (field && titleOf(field)) ?? word.label };
  }

  /** All that a value may be, if it is picked and not typed. */
  choices(shape: Shape): Choice[] | undefined {
    const listed = shape.choices === undefined ? undefined : this.lists(shape.choices);
    return listed ?? optionsOf(shape)?.map((value) => ({ value, ...this.word(shape, value) }));
  }

  /** One of the kinds that `shape` allows. */
  kind(shape: Shape, branch: Shape): string {
    const tag = tagOf(branch)?.[1];
    const isOnlyKind = branchesOf(shape).filter(({ type }) => type !== 'null').length === 1;
    const named = own(shape.labels, branch.type ?? '');
    if (named ?? (isOnlyKind && branch.type !== 'null')) return named ?? 'Yes';
    const title = branch.title ?? (tag && 'const' in tag ? tag.title : undefined);
    const values = optionsOf(tag ?? branch) ?? [branch.type];
    return title ?? values.map((value) => this.word(shape, value).label).join(', ');
  }

  /** What one item of a list is called, as in "Add a face". */
  itemNoun(list: Shape): string | undefined {
    return titleOf(itemShape(list, 0));
  }

  item(list: Shape, index: number, value: unknown): Word {
    const { name, title, id } = isRecord(value) ? value : {};
    const given = [name, title, id].find((each) => typeof each === 'string' && each);
    const place = Array.isArray(list.items) && list.items[index];
    const isOwnTitle = place && place.title !== itemShape(list, index === 0 ? 1 : 0).title;
    const label =
      list.itemTitles?.[index] ??
      (isOwnTitle ? place.title : given) ??
      `${this.itemNoun(list) ?? 'Entry'} ${index + 1}`;
    return { label: String(label), picture: this.word({}, id).picture };
  }

  /** The outermost parts of a value, to tell a closed section from its neighbours. */
  summary(shape: Shape, value: unknown): Word[] {
    const branch = branchOf(shape, value);
    const hasKinds = branchesOf(shape).filter(({ type }) => type === 'object').length > 1;
    const words = isRecord(value)
      ? [
          ...(hasKinds ? [{ label: this.kind(shape, branch) }] : []),
          ...keysOf(branch, value).flatMap((key) => this.#fieldWords(branch, key, value[key])),
        ]
      : this.#words(shape, value);
    if (words.length <= LONGEST_SUMMARY) return words;
    return [...words.slice(0, LONGEST_SUMMARY), { label: '…' }];
  }

  #fieldWords(shape: Shape, key: string, value: unknown): Word[] {
    if (typeof value !== 'number') return this.#words(fieldShape(shape, key) ?? {}, value);
    const word = this.field(shape, key);
    return [{ ...word, label: `${word.label}: ${value}` }];
  }

  /** A choice or a number, or each of those in a list. */
  #words(shape: Shape, value: unknown): Word[] {
    if (Array.isArray(value)) {
      const list = branchOf(shape, value);
      return value.flatMap((item, index) =>
        Array.isArray(item) ? [] : this.#words(itemShape(list, index), item),
      );
    }
    if (typeof value === 'number') return [this.word(shape, value)];
    if (typeof value !== 'string') return [];
    return this.choices(shape)?.filter((choice) => choice.value === value) ?? [];
  }
}
