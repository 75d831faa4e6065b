import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type * as v from 'valibot';
import type { Problems } from './problems.ts';
import { readTopic } from './read-topic.ts';
import { readYaml } from './read-yaml.ts';
import {
  AidSchema,
  AsksSchema,
  BoxSchema,
  ChecklistSchema,
  FactsSchema,
  GapsSchema,
  GlossarySchema,
  GuideHeadSchema,
  MistakesSchema,
  PiecesSchema,
  ScriptSchema,
  TopicHeadSchema,
} from './schema.ts';
import type { GameContent, Topic } from './types.ts';

const FILES = [
  'game',
  'glossary',
  'asks',
  'checklist',
  'mistakes',
  'aid',
  'gaps',
  'box',
  'pieces',
  'script',
] as const;

/** Since most files may be left out, one with a slip in its name would go unnoticed. */
function checkFileNames(root: string, folder: string, problems: Problems): void {
  const known = FILES.map((name) => `${name}.yaml`);
  for (const name of readdirSync(join(root, folder))) {
    if (!/\.ya?ml$/.test(name) || known.includes(name)) continue;
    problems.add(
      `${folder}/${name}`,
      `nothing reads this file: name it one of ${known.join(', ')}`,
    );
  }
}

/** Reads `content/<slug>/`. It needs `game.yaml` and a topic: a missing list is an empty one. */
export function readGame(root: string, slug: string, problems: Problems): GameContent | undefined {
  const folder = `content/${slug}`;
  const has = (path: string): boolean => existsSync(join(root, path));
  const read = (path: string): string => readFileSync(join(root, path), 'utf8');

  function readData<S extends v.GenericSchema>(
    name: (typeof FILES)[number],
    schema: S,
  ): v.InferOutput<S> | undefined {
    const path = `${folder}/${name}.yaml`;
    return has(path) ? readYaml({ path, text: read(path) }, schema, problems) : undefined;
  }

  checkFileNames(root, folder, problems);
  const earlier = problems.count;
  const isSound = (): boolean => problems.count === earlier;

  const facts = readData('game', FactsSchema);
  if (!facts) {
    if (isSound()) problems.add(`${folder}/game.yaml`, 'is missing or empty, and a game needs it');
    return undefined;
  }

  const readPages = <Head extends v.InferOutput<typeof TopicHeadSchema>>(
    kind: string,
    head: v.GenericSchema<unknown, Head>,
  ): (Head & Topic)[] =>
    (has(`${folder}/${kind}`) ? readdirSync(join(root, folder, kind)) : [])
      .filter((name) => name.endsWith('.mdx'))
      .map((name) => `${folder}/${kind}/${name}`)
      .flatMap(
        (path) => readTopic({ game: slug, facts, path, mdx: read(path) }, head, problems) ?? [],
      )
      .sort((a, b) => a.order - b.order);

  const topics = readPages('rules', TopicHeadSchema);
  const rules = topics.flatMap((topic) => topic.rules);
  if (isSound() && topics.length === 0) {
    problems.add(`${folder}/rules`, 'a game needs at least one topic, an .mdx file');
  }

  const hasEveryRule = isSound();
  for (const [id, asks] of Object.entries(readData('asks', AsksSchema) ?? {})) {
    const rule = rules.find((each) => each.id === id);
    if (rule) rule.asks = asks;
    else if (hasEveryRule)
      problems.add(`${folder}/asks.yaml`, `no page of this game defines the rule "${id}"`);
  }

  return {
    slug,
    facts,
    topics,
    guides: readPages('guides', GuideHeadSchema),
    pieces: readData('pieces', PiecesSchema) ?? [],
    script: readData('script', ScriptSchema) ?? { cards: [], later: [] },
    rules,
    glossary: readData('glossary', GlossarySchema) ?? [],
    checklist: readData('checklist', ChecklistSchema) ?? [],
    mistakes: readData('mistakes', MistakesSchema) ?? [],
    aid: readData('aid', AidSchema) ?? [],
    gaps: readData('gaps', GapsSchema) ?? [],
    box: readData('box', BoxSchema) ?? [],
  };
}
