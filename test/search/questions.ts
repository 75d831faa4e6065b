import { existsSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as v from 'valibot';

const QuestionSchema = v.object({
  game: v.string(),
  kind: v.optional(v.string(), 'question'),
  q: v.string(),
  /** Any one of these entries is a right answer. */
  rules: v.pipe(v.array(v.string()), v.nonEmpty()),
});

export type Question = v.InferOutput<typeof QuestionSchema>;

export interface QuestionSet {
  name: string;
  questions: Question[];
  /** About a game, and settled by none of its entries. */
  uncovered: Pick<Question, 'game' | 'q'>[];
  offTopic: string[];
}

function linesOf(file: string): string[] {
  const text = existsSync(file) ? readFileSync(file, 'utf8') : '';
  return text.split(/\r?\n/).filter((line) => line.trim());
}

export function questionsFile(name: string): string {
  return fileURLToPath(new URL(`questions/${name}.jsonl`, import.meta.url));
}

function readLines<Line>(
  file: string,
  schema: v.GenericSchema<unknown, Line>,
  fields: string,
): Line[] {
  return linesOf(file).map((line, index) => {
    try {
      return v.parse(schema, JSON.parse(line));
    } catch (error) {
      throw new Error(`${file}, question ${index + 1}: expected ${fields}. ${String(error)}`, {
        cause: error,
      });
    }
  });
}

/** Reads `<name>.jsonl`, with `<name>-uncovered.jsonl` and `<name>-off-topic.txt` if they lie beside it. */
export function readQuestions(file: string): QuestionSet {
  if (!existsSync(file)) throw new Error(`There is no questions file at ${file}.`);
  const questions = readLines(file, QuestionSchema, '{"game", "kind", "q", "rules"}');
  if (questions.length === 0) throw new Error(`${file} holds no questions.`);
  const stem = file.replace(/\.jsonl$/, '');
  return {
    name: basename(stem),
    questions,
    uncovered: readLines(
      `${stem}-uncovered.jsonl`,
      v.pick(QuestionSchema, ['game', 'q']),
      '{"game", "q"}',
    ),
    offTopic: linesOf(`${stem}-off-topic.txt`),
  };
}

/** Throws if a question expects an entry that its game does not have, which no search could find. */
export function checkAnswers(
  { name, questions }: QuestionSet,
  rules: Map<string, { game: string }>,
): void {
  for (const [index, { game, rules: ids }] of questions.entries()) {
    const unknown = ids.find((id) => rules.get(id)?.game !== game);
    if (unknown) {
      throw new Error(`${name}, question ${index + 1}: "${game}" has no entry "${unknown}".`);
    }
  }
}
