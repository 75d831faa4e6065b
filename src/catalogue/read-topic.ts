import { basename } from 'node:path';
import type { Nodes, Root } from 'mdast';
import type { MdxJsxFlowElement } from 'mdast-util-mdx-jsx';
import remarkFrontmatter from 'remark-frontmatter';
import remarkGfm from 'remark-gfm';
import remarkMdx from 'remark-mdx';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { visit } from 'unist-util-visit';
import type * as v from 'valibot';
import { parse as parseYaml } from 'yaml';
import type { Problems } from './problems.ts';
import { RulePropsSchema, type Facts, type RuleProps } from './schema.ts';
import type { Link, Place, Provenance, Rule, Topic } from './types.ts';

const parser = unified().use(remarkParse).use(remarkFrontmatter).use(remarkGfm).use(remarkMdx);

/** An entry is also shown as plain text, in search results and games, so it keeps to these. */
const ENTRY_NODES = new Set(
  'paragraph text strong emphasis link list listItem inlineCode'.split(' '),
);

export interface TopicFile {
  game: string;
  facts: Facts;
  path: string;
  mdx: string;
}

function plainText(node: Nodes): string {
  if ('value' in node) return node.value.replace(/\s+/g, ' ');
  if (!('children' in node)) return '';
  const isBlock = ['mdxJsxFlowElement', 'list', 'listItem'].includes(node.type);
  return node.children.map(plainText).join(isBlock ? '\n' : '');
}

/** What stands before each line of `plainText`: a bullet, a number or nothing. */
function marksOf(node: Nodes, mark = ''): string[] {
  if (node.type === 'list') {
    const first = node.start ?? 1;
    return node.children.flatMap((item, at) =>
      marksOf(item, node.ordered ? `${first + at}.` : '•'),
    );
  }
  if (node.type !== 'listItem' && node.type !== 'mdxJsxFlowElement') return [mark];
  return node.children.flatMap((child, at) => marksOf(child, at === 0 ? mark : ''));
}

function attributesOf(element: MdxJsxFlowElement): Record<string, unknown> {
  return Object.fromEntries(
    element.attributes.map((each) => ['name' in each ? each.name : '...', each.value]),
  );
}

function provenanceOf(props: RuleProps, facts: Facts): Provenance {
  switch (props.standing) {
    case 'rulebook':
      return { standing: 'rulebook', section: props.source };
    case 'ruling':
      return { standing: 'ruling', other: props.other, why: props.why };
    case 'stand-in':
      return { standing: 'stand-in', real: props.real };
    case 'reported':
      return {
        standing: 'reported',
        sources: props.source.split(/\s+/).map((key) => {
          const source = Object.hasOwn(facts.sources, key) ? facts.sources[key] : undefined;
          if (!source) throw new Error(`the source "${key}" is not listed in game.yaml`);
          return source;
        }),
      };
  }
}

function placeOf(node: Nodes, file: TopicFile): Place {
  return `${file.path}:${node.position?.start.line ?? 1}`;
}

function readRule(
  node: MdxJsxFlowElement,
  file: TopicFile,
  problems: Problems,
): Omit<Rule, 'isRow'> | undefined {
  const place = placeOf(node, file);
  const props = problems.parse(place, RulePropsSchema, attributesOf(node));
  const provenance = props && problems.attempt(place, () => provenanceOf(props, file.facts));
  if (!props || !provenance) return undefined;

  visit(node, (inner) => {
    if (inner === node || ENTRY_NODES.has(inner.type)) return;
    problems.add(placeOf(inner, file), `an entry holds paragraphs and lists, not ${inner.type}`);
  });
  const text = plainText(node).trim();
  if (!text) problems.add(place, `the entry "${props.id}" has no text`);

  const { id, title, under, widget } = props;
  const topic = basename(file.path, '.mdx');
  const marks = marksOf(node);
  return {
    id,
    game: file.game,
    topic,
    title,
    text,
    marks,
    provenance,
    under,
    widget,
    asks: [],
    place,
  };
}

function readHead(tree: Root): unknown {
  const [first] = tree.children;
  return first?.type === 'yaml' ? parseYaml(first.value) : {};
}

function picturedIn({ children }: Root): Topic['pictured'] {
  const linkedIn = (node?: Nodes): string[] => {
    const rules: string[] = [];
    if (node?.type === 'paragraph') visit(node, 'link', ({ url }) => void rules.push(url));
    return rules.flatMap((url) => /^rule:(.*)/.exec(url)?.[1] ?? []);
  };
  return children.flatMap((node, index) => {
    if (node.type !== 'mdxJsxFlowElement' || node.name !== 'Figure') return [];
    const figure = String(attributesOf(node).name);
    const after =
      children[index + 2]?.type === 'mdxJsxFlowElement' ? [] : linkedIn(children[index + 1]);
    return { figure, rules: [...linkedIn(children[index - 1]), ...after] };
  });
}

/** Reads one MDX page without running it. */
export function readTopic<Head extends Pick<Topic, 'title' | 'summary' | 'order'>>(
  file: TopicFile,
  headSchema: v.GenericSchema<unknown, Head>,
  problems: Problems,
): (Head & Topic) | undefined {
  const tree = problems.attempt(file.path, () => parser.parse(file.mdx));
  const rawHead = tree && problems.attempt(file.path, () => readHead(tree));
  if (!tree || rawHead === undefined) return undefined;
  const head = problems.parse(file.path, headSchema, rawHead);

  const rules: Rule[] = [];
  const links: Link[] = [];
  const widgets: string[] = [];
  const figures: string[] = [];
  visit(tree, (node, _index, parent) => {
    if (node.type === 'link' || node.type === 'definition') {
      links.push({ href: node.url, place: placeOf(node, file) });
    } else if (node.type === 'mdxJsxTextElement' && node.name === 'Rule') {
      problems.add(placeOf(node, file), 'put <Rule> and </Rule> on lines of their own');
    } else if (node.type === 'mdxJsxFlowElement' && node.name === 'Rule') {
      const rule = readRule(node, file, problems);
      const isRow = parent?.type === 'mdxJsxFlowElement' && parent.name === 'RuleTable';
      if (rule) rules.push({ ...rule, isRow });
    } else if (node.type === 'mdxJsxFlowElement') {
      const { scene, name } = attributesOf(node);
      if (node.name === 'Figure' && typeof name === 'string') figures.push(name);
      if (typeof scene === 'string') widgets.push(scene);
    }
  });
  const prose = tree.children
    .filter(({ type }) => type === 'paragraph' || type === 'list')
    .map(plainText);
  const slug = basename(file.path, '.mdx');
  return (
    head && { ...head, slug, rules, links, widgets, figures, pictured: picturedIn(tree), prose }
  );
}
