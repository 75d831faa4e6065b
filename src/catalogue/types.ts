import type {
  AidSection,
  BoxGroup,
  ChecklistStep,
  Facts,
  Gap,
  Mistake,
  PieceGroup,
  Script,
  Source,
  Term,
} from './schema.ts';

/** What each standing is shown with. */
export type Provenance =
  | { standing: 'rulebook'; section: string }
  | { standing: 'reported'; sources: Source[] }
  | { standing: 'ruling'; other: string; why: string }
  | { standing: 'stand-in'; real: string };

/** A file and line, for messages to authors. */
export type Place = string;

export interface Rule {
  id: string;
  game: string;
  topic: string;
  title: string;
  /** Plain text, one line for each paragraph or list item. */
  text: string;
  /** The bullet or number before each line of the text. A paragraph's is empty. */
  marks: string[];
  provenance: Provenance;
  /** The entry that this one sits under, as a question under its rule. */
  under: string | undefined;
  /** Whether it is a row of a `<RuleTable>`. */
  isRow: boolean;
  /** The scene of the widget that shows this rule. */
  widget: string | undefined;
  /** Other ways that people ask for this entry. */
  asks: string[];
  place: Place;
}

export interface Link {
  href: string;
  place: Place;
}

export interface Topic {
  slug: string;
  title: string;
  summary: string;
  order: number;
  rules: Rule[];
  links: Link[];
  /** The scenes of the widgets on the page. */
  widgets: string[];
  /** The names of its figures. */
  figures: string[];
  /** For each figure, the entries linked in the paragraph before it, and after it unless that has its own. */
  pictured: { figure: string; rules: string[] }[];
  /** Its paragraphs and lists outside any entry, as plain text. */
  prose: string[];
}

export interface Guide extends Topic {
  standing: 'rulebook' | 'reported';
}

export interface GameContent {
  slug: string;
  facts: Facts;
  topics: Topic[];
  guides: Guide[];
  pieces: PieceGroup[];
  script: Script;
  rules: Rule[];
  glossary: Term[];
  checklist: ChecklistStep[];
  mistakes: Mistake[];
  aid: AidSection[];
  gaps: Gap[];
  box: BoxGroup[];
}

export interface Catalogue {
  games: GameContent[];
  rules: Map<string, Rule>;
}
