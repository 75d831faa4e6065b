import type { Problems } from './problems.ts';
import { MAIN_GUIDE } from './schema.ts';
import { SIGNS } from './signs.ts';
import type { GameContent, Link, Rule, Topic } from './types.ts';

/** `/<game>/rules/all/` is the page with every topic on it. */
const RESERVED_TOPIC = 'all';

function linkProblem(
  { href }: Link,
  game: GameContent,
  rules: Map<string, Rule>,
): string | undefined {
  const [, kind, id = ''] = /^(rule|term|guide):(.*)$/.exec(href) ?? [];
  if (kind === 'rule') return rules.has(id) ? undefined : `no page defines the rule "${id}"`;
  if (kind === 'term') {
    const known = game.glossary.some((term) => term.id === id);
    return known ? undefined : `the glossary has no term "${id}"`;
  }
  if (kind === 'guide') {
    return game.guides.some(({ slug }) => slug === id) ? undefined : `there is no guide "${id}"`;
  }
  if (href.startsWith('https://')) return undefined;
  return `cannot check the link "${href}": write rule:<id>, term:<id>, guide:<name> or an https:// address`;
}

/** A question sits straight under its rule, or under an earlier question about the same rule. */
function checkNesting(topic: Topic, problems: Problems): void {
  let parent: string | undefined;
  for (const rule of topic.rules) {
    if (rule.under === undefined) parent = rule.id;
    else if (rule.under !== parent) {
      const above = parent ? `the rule above it is "${parent}"` : 'no rule is above it';
      problems.add(rule.place, `"${rule.id}" is under "${rule.under}", but ${above}`);
    }
  }
}

function checkLists(game: GameContent, problems: Problems): void {
  const file = (name: string): string => `content/${game.slug}/${name}.yaml`;
  const need = (name: string, kind: string, wanted: string[], known: string[]): void => {
    for (const id of wanted.filter((each) => !known.includes(each))) {
      problems.add(file(name), `this game has no ${kind} "${id}"`);
    }
  };
  const idsOf = (list: { id: string }[]): string[] => list.map(({ id }) => id);
  const cited = (list: { rule: string }[]): string[] => list.map(({ rule }) => rule);
  const { facts, checklist } = game;
  const rules = idsOf(game.rules);

  need('glossary', 'rule', cited(game.glossary), rules);
  need('checklist', 'rule', cited(checklist), rules);
  need('mistakes', 'rule', cited(game.mistakes), rules);
  need('aid', 'rule', cited(game.aid.flatMap(({ lines }) => lines)), rules);
  for (const gap of game.gaps) need('gaps', 'rule', gap.rules, rules);
  for (const group of game.box) need('box', 'rule', group.rules, rules);
  const pieces = game.pieces.flatMap((group) => group.pieces);
  const script = [...game.script.cards, ...game.script.later];
  need('pieces', 'rule', cited(pieces), rules);
  need(
    'script',
    'rule',
    script.flatMap((each) => ('rules' in each ? each.rules : each.rule)),
    rules,
  );
  for (const [name, steps] of Object.entries({ checklist, script })) {
    for (const { modes = [], extra } of steps) {
      need(name, 'mode', modes, idsOf(facts.modes));
      need(name, 'extra', extra ? [extra] : [], idsOf(facts.extras));
    }
  }
  const aid = game.aid.flatMap(({ lines }) => lines);
  for (const [name, lines] of Object.entries({ checklist, script, aid })) {
    need(
      name,
      'piece',
      lines.flatMap(({ pictures }) => pictures),
      [...idsOf(pieces), ...SIGNS.keys()],
    );
  }
  [...SIGNS.keys(), ...idsOf(pieces)].forEach((id, index, ids) => {
    if (ids.indexOf(id) < index) problems.add(file('pieces'), `the id "${id}" is already taken`);
  });
  for (const { source } of facts.credits) {
    need('game', 'source', source ? [source] : [], Object.keys(facts.sources));
  }
  idsOf(game.glossary).forEach((id, index, ids) => {
    if (ids.indexOf(id) < index) problems.add(file('glossary'), `the term "${id}" appears twice`);
  });
}

/** Everything that a game's content points at must exist. */
export function checkLinks(game: GameContent, rules: Map<string, Rule>, problems: Problems): void {
  const widgets = game.topics.flatMap((topic) => topic.widgets);
  for (const topic of game.topics) {
    if (topic.slug === RESERVED_TOPIC) {
      problems.add(`content/${game.slug}/rules/${topic.slug}.mdx`, 'this page name is taken');
    }
    checkNesting(topic, problems);
  }
  for (const link of [...game.topics, ...game.guides].flatMap(({ links }) => links)) {
    const problem = linkProblem(link, game, rules);
    if (problem) problems.add(link.place, problem);
  }
  for (const { place } of game.guides.flatMap((guide) => guide.rules)) {
    problems.add(place, 'a guide links to entries, and defines none: move this to a topic');
  }
  if (game.guides.length > 0 && !game.guides.some(({ slug }) => slug === MAIN_GUIDE)) {
    problems.add(`content/${game.slug}/guides`, `the first guide must be ${MAIN_GUIDE}.mdx`);
  }
  for (const { widget, place } of game.rules) {
    if (widget && !widgets.includes(widget)) {
      problems.add(place, `no page of this game has a widget with scene="${widget}"`);
    }
  }
  checkLists(game, problems);
}
