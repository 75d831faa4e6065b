import { store } from '#src/site/store.ts';
import { nextToTry, titleOf } from './next.ts';
import type { Plan } from './plan.ts';
import { readRecord, recordLine } from './record.ts';
import { isText, listOf } from './shapes.ts';
import { dayOf, unfinishedGames, type Unfinished } from './unfinished.ts';

/** How many unfinished games show before the rest are folded away. */
const IN_VIEW = 6;

function part<Part extends HTMLElement>(within: ParentNode, name: string): Part {
  const found = within.querySelector<Part>(`[data-part="${name}"]`);
  if (!found) throw new Error(`The home page has no part "${name}"`);
  return found;
}

const copyOf = (name: string): DocumentFragment =>
  document.importNode(part<HTMLTemplateElement>(document, name).content, true);

const cardOf = (slug: string): HTMLElement => part(document, `card-${slug}`);

function continueLink(plan: Plan, game: Unfinished): Node {
  const card = cardOf(plan.slug);
  const item = copyOf('continue-template');
  const link = part<HTMLAnchorElement>(item, 'link');
  link.href = game.href;
  link.style.cssText = card.style.cssText;
  part(item, 'thumb').append(part(card, 'cover').cloneNode(true));
  part(item, 'title').textContent = card.dataset.title ?? '';
  part(item, 'names').textContent = game.names.join(', ');
  const what = game.withBox ? 'With the box' : titleOf(plan, game.variant);
  part(item, 'what').textContent = what;
  part(item, 'when').textContent = dayOf(game.savedAt, Date.now());
  return item;
}

function showUnfinished(plans: readonly Plan[]): void {
  const links = plans
    .flatMap((plan) => unfinishedGames(plan.slug).map((game) => ({ plan, game })))
    .sort((a, b) => b.game.savedAt - a.game.savedAt)
    .map(({ plan, game }) => continueLink(plan, game));
  const older = links.slice(IN_VIEW);
  part(document, 'latest').replaceChildren(...links.slice(0, IN_VIEW));
  part(document, 'older').replaceChildren(...older);
  part(document, 'older-count').textContent = `${older.length} more`;
  part(document, 'fold').hidden = older.length === 0;
  part(document, 'unfinished').hidden = links.length === 0;
}

function showProgress(plan: Plan): void {
  const passed = listOf(store.readJson(`lessons:${plan.slug}`)).filter(isText);
  const { played } = readRecord(plan.slug);
  const next = nextToTry(plan, passed, played);
  const place = part(cardOf(plan.slug), 'progress');
  place.hidden = !next;
  if (!next) return;

  const progress = copyOf('progress-template');
  const total = plan.lessons.length;
  const done = plan.lessons.filter(({ id }) => passed.includes(id)).length;
  part(progress, 'lessons').hidden = done === 0;
  part(progress, 'passed').textContent = `${done} of ${total} lessons`;
  part(progress, 'bar').style.setProperty('--done', `${(100 * done) / total}%`);
  part(progress, 'record').hidden = played.length === 0;
  part(progress, 'wins').textContent = recordLine(played);
  part<HTMLAnchorElement>(progress, 'next').href = next.href;
  part(progress, 'label').textContent = next.label;
  place.replaceChildren(progress);
}

/** Fills the home page from what is stored now. */
export function welcomeBack(plans: readonly Plan[]): void {
  showUnfinished(plans);
  plans.forEach(showProgress);
}
