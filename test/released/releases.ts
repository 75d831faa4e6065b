import { readdirSync, readFileSync } from 'node:fs';

const FOLDER = new URL('../fixtures/released/', import.meta.url);

const lines = (release: string, file: string) =>
  readFileSync(new URL(`${release}/${file}`, FOLDER), 'utf8')
    .split('\n')
    .filter(Boolean);

/** What each release wrote, and the addresses that it offered. */
export const releases = readdirSync(FOLDER).map((name) => ({
  name,
  games: lines(name, 'games.jsonl').map((line) => JSON.parse(line)),
  routes: lines(name, 'routes.txt'),
  ruleLinks: lines(name, 'rule-links.txt'),
  widgetLinks: lines(name, 'widget-links.txt'),
}));
