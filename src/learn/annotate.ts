import { parse, type HTMLElement } from 'node-html-parser';
import type { GameTypes } from '#machines/core/game.ts';
import type { Figure, Point } from './teaching.ts';

export type Marks = Pick<Figure<GameTypes>, 'only' | 'hide' | 'callouts' | 'arrows' | 'marksOn'>;

function find(root: HTMLElement, selector: string): [HTMLElement, ...HTMLElement[]] {
  const [first, ...others] = root.querySelectorAll(selector);
  if (!first) throw new Error(`Nothing in the drawing matches "${selector}"`);
  return [first, ...others];
}

/** Removes all but these elements and those that hold them, which lay them out. */
function keepOnly(element: HTMLElement, kept: HTMLElement[]): boolean {
  if (kept.includes(element)) return true;
  const wanted = element.children.filter((child) => keepOnly(child, kept));
  if (wanted.length > 0) element.childNodes = wanted;
  return wanted.length > 0;
}

const pin = (number: number, style = ''): string => `<b class="pin" style="${style}">${number}</b>`;

function arrow([x1, y1]: Point, [x2, y2]: Point): string {
  const ends = `x1="${x1}%" y1="${y1}%" x2="${x2}%" y2="${y2}%"`;
  return `<line class="halo" ${ends}/><line ${ends} marker-end="url(#arrowhead)"/>`;
}

const ARROWHEAD =
  '<marker id="arrowhead" viewBox="-1 -1 12 12" refX="7" refY="5" markerWidth="4.2" markerHeight="4.2" orient="auto"><path d="M0 0l10 5l-10 5z"/></marker>';

/** Two pictures on a page must not share the ids of their gradients and markers. */
function withOwnIds(html: string, prefix: string): string {
  const ids = new Set([...html.matchAll(/\sid="([^"]+)"/g)].map(([, id]) => id));
  return html.replace(/(\sid="|url\(#|href="#)([^")]+)/g, (whole, lead: string, id: string) =>
    ids.has(id) ? `${lead}${prefix}-${id}` : whole,
  );
}

/** A drawing's HTML, cut down and marked. Throws if a selector matches nothing. */
export function annotate(html: string, marks: Marks, when: 'before' | 'after', id: string): string {
  const root = parse(html);
  const isHere = (mark: { when?: string }): boolean => (mark.when ?? 'after') === when;
  if (marks.only) keepOnly(root, find(root, marks.only));
  // A pair shares its selector, and what it names may be in only one of the two.
  for (const element of marks.hide ? root.querySelectorAll(marks.hide) : []) element.remove();

  const overlay: string[] = [];
  for (const [index, callout] of (marks.callouts ?? []).entries()) {
    const { at } = callout;
    if (!isHere(callout)) continue;
    if (typeof at === 'string') {
      const [target] = find(root, at);
      target.setAttribute('data-pinned', '').insertAdjacentHTML('beforeend', pin(index + 1));
    } else overlay.push(pin(index + 1, `left:${at[0]}%;top:${at[1]}%`));
  }
  const arrows = (marks.arrows ?? []).filter(isHere).map(({ from, to }) => arrow(from, to));
  if (arrows.length > 0)
    overlay.unshift(`<svg class="arrows">${ARROWHEAD}${arrows.join('')}</svg>`);
  if (overlay.length > 0) {
    const [sheet] = find(root, marks.marksOn ?? '.surface');
    sheet.setAttribute('data-marked', '').insertAdjacentHTML('beforeend', overlay.join(''));
  }
  return withOwnIds(root.toString(), id);
}
