import fc from 'fast-check';
import { afterAll, describe, expect, test } from 'vitest';
import { loadCatalogue } from '#src/catalogue/load.ts';
import { checkAnswers, questionsFile, readQuestions } from './questions.ts';
import { answerRate, emptyRate, refusalRate } from './rates.ts';
import { filesOf, serveIndex } from './served-index.ts';

const catalogue = loadCatalogue();
const files = await filesOf(catalogue);
const { engine, find: ours, close } = await serveIndex(files);
afterAll(close);

const slugs = catalogue.games.map(({ slug }) => slug);
const joined = (pieces) => pieces.map(({ text }) => text).join('');

describe('the regression set', () => {
  const set = readQuestions(questionsFile('regression'));

  test('asks about every game, and expects only entries that exist', () => {
    checkAnswers(set, catalogue.rules);
    expect(new Set(set.questions.map(({ game }) => game))).toEqual(new Set(slugs));
  });

  const ofKind = (wanted) =>
    set.questions.filter(({ kind }) => (/story|belief/.test(kind) ? kind : 'short') === wanted);

  test.each([
    { kind: 'short', top: 1, gameChosen: true, least: 0.87 },
    { kind: 'short', top: 3, gameChosen: true, least: 0.94 },
    { kind: 'story', top: 1, gameChosen: true, least: 0.65 },
    { kind: 'wrong-belief', top: 1, gameChosen: true, least: 0.75 },
  ])('$kind questions, top $top: at least $least', async ({ kind, least, ...measure }) => {
    expect(await answerRate(ours, ofKind(kind), measure)).toBeGreaterThanOrEqual(least);
  });

  test('with no game chosen, most are still in the top three', async () => {
    const sample = ofKind('short').filter((_, at) => at % 4 === 0);
    expect(await answerRate(ours, sample, { top: 3, gameChosen: false })).toBeGreaterThan(0.87);
  });

  test('questions that no entry settles are called uncovered', async () => {
    expect(await refusalRate(ours, set.uncovered)).toBeGreaterThanOrEqual(0.75);
  });

  test.each([
    [
      'finds every record for every word',
      (results, all) => all.map(({ id }) => ({ id, score: 1, words: [0] })),
    ],
    [
      'gives every record the same score',
      (results) => results.map((each) => ({ ...each, score: 0 })),
    ],
    ['gives no places', (results) => results.map((each) => ({ ...each, words: [] }))],
  ])('they fall if Pagefind is a stub that %s', async (_, stub) => {
    const stubbed = await serveIndex(files, (real) => ({
      ...real,
      async search(query, options) {
        const { results } = await real.search(query, options);
        return {
          results: query === null ? results : stub(results, (await real.search(null)).results),
        };
      },
    }));
    const sample = ofKind('story').filter(({ game }) => game === 'avel');
    const rate = (find) => answerRate(find, sample, { top: 1, gameChosen: true });
    expect(await rate(stubbed.find)).toBeLessThan((await rate(ours)) - 0.1);
    stubbed.close();
  });

  test('off-topic queries get the honest empty answer', async () => {
    expect(await emptyRate(ours, set.offTopic, [undefined])).toBeGreaterThanOrEqual(0.85);
    expect(await emptyRate(ours, set.offTopic, slugs)).toBeGreaterThanOrEqual(0.85);
  });
});

describe.each(catalogue.games)('in $slug', ({ slug, rules, glossary }) => {
  test('every entry is among the hits for its own title', async () => {
    const lost = [];
    for (const { id, title } of rules) if (!(await ours(title, slug)).includes(id)) lost.push(id);
    expect(lost).toEqual([]);
  });

  test('every glossary term and synonym gets an answer', async () => {
    const lost = [];
    for (const word of glossary.flatMap(({ term, synonyms }) => [term, ...synonyms])) {
      if ((await ours(word, slug)).length === 0) lost.push(word);
    }
    expect(lost).toEqual([]);
  });
});

describe.each(catalogue.games)('the pages of $slug', ({ slug }) => {
  test.each([
    ['print player aid', 'aid/'],
    ['setup checklist', 'setup/'],
    ['how to play', 'how-to-play/'],
    ['how do I teach this game', 'teach/'],
    ['pictures of the pieces', 'pieces/'],
    ['is there a video', 'watch/'],
    ['widgets', 'rules/'],
    ['play on two phones', 'play/'],
    ['can we play online', 'play/'],
    ['companion', 'companion/'],
  ])('"%s" finds %s', async (text, address) => {
    expect((await engine.search(text, slug)).pages[0]?.url).toContain(`/${slug}/${address}`);
  });

  test('"backup" finds the data page', async () => {
    expect((await engine.search('backup', slug)).pages[0]?.url).toMatch(/\/data\/$/);
  });
});

describe('an outcome', () => {
  test('names a thing that the game does not have, and offers no other as the answer', async () => {
    const text = 'what do I roll to beat the Skeleton Pirate card';
    expect(await engine.search(text, 'key-to-the-kingdom')).toMatchObject({
      kind: 'unanswered',
      unknown: 'Skeleton Pirate card',
      hits: [],
    });
  });

  test('shows both rules of a question that joins two', async () => {
    const { hits, joined } = await engine.search(
      'what do the jester and the thief do',
      'patatrap-quest',
    );
    expect(joined).toBe(true);
    expect(
      hits
        .slice(0, 2)
        .map(({ entry }) => entry.id)
        .sort(),
    ).toEqual(['patatrap-jester', 'patatrap-thief']);
  });

  test("holds the entry's whole text, with the word behind a synonym marked", async () => {
    const { hits } = await engine.search('how do i get out of jail', 'key-to-the-kingdom');
    const [{ entry, title, paragraphs }] = hits;
    expect(entry.id).toBe('key-dungeon-escape');
    expect(joined(title)).toBe(entry.title);
    expect(joined(paragraphs.flat())).toBe(catalogue.rules.get(entry.id).text);
    expect(paragraphs.flat()).toContainEqual({ text: 'dungeon', marked: true });
  });

  test('takes its scope from a name, and offers the query without it', async () => {
    const outcome = await engine.search('familiar reroll in patatrap', 'rush-out');
    expect(outcome).toMatchObject({ game: 'patatrap-quest', unnamed: 'familiar reroll' });
    expect(new Set(outcome.hits.map(({ entry }) => entry.game))).toEqual(new Set([outcome.game]));
  });

  test('points to another game that has the answer', async () => {
    expect(await engine.search('oberon trophies', 'patatrap-quest')).toMatchObject({
      kind: 'unanswered',
      hits: [],
      elsewhere: 'avel',
    });
  });

  test.each([
    ['blank', ''],
    ['blank', ' \n'],
    ['vague', 'can I'],
    ['unanswered', 'who goes first in monopoly'],
    ['answered', 'reroll'.padEnd(300)],
    ['too-long', 'reroll'.padEnd(301)],
    ['answered', `reroll ${'🎲'.repeat(293)}`],
  ])('%s: case %#', async (kind, text) => {
    expect((await engine.search(text)).kind).toBe(kind);
  });

  test('an unknown game is an error that names it', async () => {
    await expect(engine.search('reroll', 'ludo')).rejects.toThrow('no game called "ludo"');
  });
});

describe.each(catalogue.games)('for an owner of $slug', ({ slug, rules }) => {
  const standIns = rules.filter(({ provenance }) => provenance.standing === 'stand-in');
  const testStandIns = test.skipIf(standIns.length === 0);

  testStandIns('a stand-in gives way to where the real thing is', async () => {
    let pointed = 0;
    for (const { id, title, provenance } of standIns) {
      const { hits, suggestions, inYourBox } = await engine.search(title, slug, [slug]);
      const shown = [...hits.map(({ entry }) => entry), ...suggestions];
      expect(shown.map((entry) => entry.provenance.standing)).not.toContain('stand-in');
      if ((await ours(title, slug))[0] !== id) continue;
      expect(inYourBox).toBe(provenance.real);
      pointed++;
    }
    expect(pointed).toBeGreaterThan(0);
  });

  testStandIns('owning another game changes nothing', async () => {
    const others = slugs.filter((each) => each !== slug);
    const { hits } = await engine.search(standIns[0].title, slug, others);
    expect(hits.map(({ entry }) => entry.id)).toContain(standIns[0].id);
  });
});

describe('a query stays text', () => {
  test.each(['"reroll', '(reroll[*+\\', '<reroll>', 'reroll\0', '-reroll', '\ud83c reroll'])(
    '%j finds what the bare word does',
    async (text) => {
      const [first] = await ours('reroll', 'patatrap-quest');
      expect(first).toBeDefined();
      expect((await ours(text, 'patatrap-quest'))[0]).toBe(first);
    },
  );

  test.each(['hasOwnProperty', 'constructor', 'toString', '再振り', '%E0%A4%A'])(
    '%j finds nothing',
    async (text) => {
      expect(await ours(text, 'patatrap-quest')).toEqual([]);
    },
  );

  test('whatever is typed, a hit shows its entry unchanged', async () => {
    const noise = fc.string({ unit: 'binary', maxLength: 40 });
    const property = fc.asyncProperty(noise, noise, async (before, after) => {
      const { hits } = await engine.search(`${before} familiar ${after}`);
      for (const { entry, paragraphs } of hits) expect(joined(paragraphs.flat())).toBe(entry.text);
    });
    await fc.assert(property, { seed: 1, numRuns: 150 });
  });
});
