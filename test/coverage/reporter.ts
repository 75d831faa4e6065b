import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parse } from 'yaml';
import { loadCatalogue } from '#src/catalogue/load.ts';
import { playableSlugs } from '../../scripts/machines.ts';
import { gapsIn } from './gaps.ts';

/** These play whole games or scenes, which meet rules without checking them. */
const NOT_RULE_TESTS = /^(conformance|bots|guided|generated)\./;

function ruleTestsOf(slug: string) {
  const folder = `test/${slug}`;
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name.endsWith('.test.ts') && !NOT_RULE_TESTS.test(name))
    .map((name) => resolve(folder, name));
}

/** The file lists, under each reason, the entries that describe no play. A game may have none. */
function exemptIn(slug: string) {
  const file = `test/coverage/exempt/${slug}.yaml`;
  return Object.values((existsSync(file) && parse(readFileSync(file, 'utf8'))) || {}).flat();
}

/** Fails a run that had all of a game's rule tests, if those that passed leave an entry uncovered. */
export default class RuleCoverage {
  onInit(vitest) {
    this.vitest = vitest;
  }

  onTestRunEnd(modules) {
    if (this.vitest.config.testNamePattern) return;
    let games;
    for (const slug of playableSlugs()) {
      const files = ruleTestsOf(slug);
      const run = modules.filter(({ moduleId }) => files.includes(resolve(moduleId)));
      if (run.length < files.length) continue;
      const met = run
        .flatMap(({ children }) => [...children.allTests('passed')])
        .flatMap((test) => test.meta().rules ?? []);
      const cited = new Set(met.flatMap(({ cited }) => cited));
      const facts = new Set(met.flatMap(({ facts }) => facts).filter((id) => !cited.has(id)));
      games ??= loadCatalogue().games;
      const entries = games.find((game) => game.slug === slug)?.rules.map(({ id }) => id) ?? [];
      const exempt = exemptIn(slug);
      const gaps = gapsIn(entries, exempt, [...cited], [...facts]);
      if (entries.length === 0) gaps.push(`It has no entries in content/${slug}/`);
      const counts = `${cited.size} cited, ${facts.size} facts, ${exempt.length} exempt`;
      console.log(`Rule coverage of ${slug}: ${entries.length} entries, ${counts}`);
      for (const gap of gaps) console.error(`  FAIL ${gap}`);
      if (gaps.length > 0) process.exitCode = 1;
    }
  }
}
