import type { Advice, BotLevel, Question } from '#machines/core/bot.ts';
import type { GameTypes } from '#machines/core/game.ts';
import { withDeadline } from '#src/site/deadline.ts';
import type { Reply } from './serve-bots.ts';

export type Think<T extends GameTypes> = (
  level: BotLevel,
  question: Question<T>,
) => Promise<Advice<T>>;

/** The seconds after which a worker counts as hung. A bot takes well under one. */
const PATIENCE = 10;

/** Asks a game's bots in a worker, which starts on the first question and again after a failure. */
export function thinker<T extends GameTypes>(startWorker: () => Worker): Think<T> {
  let running: { worker: Worker; failure: Promise<never> } | undefined;

  function start(): NonNullable<typeof running> {
    const worker = startWorker();
    const failure = new Promise<never>((_, reject) => {
      worker.addEventListener('error', () => reject(new Error('Their code could not be loaded.')));
    });
    return { worker, failure };
  }

  return async (level, question) => {
    const asked = (running ??= start());
    const { port1, port2 } = new MessageChannel();
    const replied = new Promise<Reply<T>>((resolve) => {
      port1.onmessage = ({ data }: MessageEvent<Reply<T>>) => resolve(data);
    });
    try {
      asked.worker.postMessage([level, question], [port2]);
      const answer = Promise.race([replied, asked.failure]);
      const reply = await withDeadline(answer, PATIENCE, 'They took too long to answer.');
      if ('failure' in reply) throw new Error(reply.failure);
      return reply;
    } catch (error) {
      asked.worker.terminate();
      if (running === asked) running = undefined;
      throw error;
    } finally {
      port1.close();
    }
  };
}
