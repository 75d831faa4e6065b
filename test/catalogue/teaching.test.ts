import { describe, expect, test } from 'vitest';
import { range } from '#machines/core/lists.ts';
import { loadCatalogue } from '#src/catalogue/load.ts';
import { annotate } from '#src/learn/annotate.ts';
import { applies } from '#src/learn/table-choices.ts';

const words = (texts: string[]) => texts.join(' ').split(/\s+/).length;

describe.each(loadCatalogue().games)('$slug', ({ guides, topics, script, facts, rules }) => {
  test('its guide has 500 to 1,200 words, six figures and a widget', () => {
    const [{ slug, prose, figures, widgets }] = guides;
    expect(slug).toBe('how-to-play');
    expect(words(prose)).toBeGreaterThanOrEqual(500);
    expect(words(prose)).toBeLessThanOrEqual(1200);
    expect(new Set(figures).size).toBeGreaterThanOrEqual(6);
    expect(widgets).not.toEqual([]);
  });

  test('each topic and each further guide has prose and a figure', () => {
    const bare = [...topics, ...guides].filter(({ prose, figures }) => !prose[0] || !figures[0]);
    expect(bare.map(({ slug }) => slug)).toEqual([]);
  });

  test('its script takes about two minutes to say, and each extra adds under half a minute', () => {
    const spoken = (table) =>
      words(script.cards.filter((card) => applies(card, table)).map(({ say }) => say));
    for (const players of range(facts.players.min, facts.players.max + 1)) {
      for (const mode of facts.modes.length > 0 ? facts.modes.map(({ id }) => id) : ['']) {
        const plain = spoken({ players, mode, extras: [] });
        expect(plain, mode).toBeGreaterThan(140);
        expect(plain, mode).toBeLessThanOrEqual(320);
        for (const { id } of facts.extras) {
          expect(spoken({ players, mode, extras: [id] }) - plain, id).toSatisfy(
            (more) => more > 0 && more <= 75,
          );
        }
      }
    }
  });

  test('no entry opens with a bare answer, which may be the opposite of the question asked', () => {
    const BARE = /^(yes|no|not usually|never|always|maybe|sometimes|it depends)\b\s*[.,:;!]/i;
    expect(rules.filter(({ text }) => BARE.test(text)).map(({ id }) => id)).toEqual([]);
  });

  test('no sentence is repeated from entry to entry, outside a table', () => {
    const sentences = rules
      .filter(({ isRow }) => !isRow)
      .flatMap(({ text }) => text.split(/(?<=[.!?])\s/))
      .filter((sentence) => words([sentence]) >= 8);
    expect([
      ...new Set(
        sentences.filter((each) => sentences.filter((other) => other === each).length > 2),
      ),
    ]).toEqual([]);
  });
});

describe('marking a drawing', () => {
  const HTML =
    '<div class="surface"><p>Tray</p><div class="map"><svg><linearGradient id="sky"></linearGradient><rect fill="url(#sky)"></rect></svg><i>Pawn</i></div></div>';
  const marked = (marks, when = 'after') => annotate(HTML, marks, when, 'one');

  test('keeps only what is asked for, inside what lays it out', () => {
    expect(marked({ only: 'i' })).toBe(
      '<div class="surface"><div class="map"><i>Pawn</i></div></div>',
    );
  });

  test('numbers callouts across both pictures of a pair', () => {
    const callouts = [
      { at: 'p', text: '', when: 'before' },
      { at: 'i', text: '' },
    ];
    expect(marked({ callouts }, 'before').match(/>\d<\/b>/g)).toEqual(['>1</b>']);
    expect(marked({ callouts })).toMatch(/Pawn<b class="pin"[^>]*>2</);
  });

  test('gives a picture ids of its own', () => {
    expect(marked({})).toContain('id="one-sky"></linearGradient><rect fill="url(#one-sky)"');
  });

  test.each([{ only: '.gone' }, { callouts: [{ at: '.gone', text: '' }] }])(
    'fails on %j, which matches nothing',
    (marks) => {
      expect(() => marked(marks)).toThrow('".gone"');
    },
  );
});
