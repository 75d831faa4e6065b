import { ask, type Advice, type BotLevel, type Bots, type Question } from '#machines/core/bot.ts';
import type { GameTypes } from '#machines/core/game.ts';

export type Reply<T extends GameTypes> = Advice<T> | { readonly failure: string };

/**
 * The whole of a game's worker. Each question brings a port for its reply. Comlink would do this
 * too, but a game's 120 kB has no room for it.
 */
export function serveBots<T extends GameTypes>(bots: Bots<T>): void {
  addEventListener('message', ({ data, ports: [port] }: MessageEvent<[BotLevel, Question<T>]>) => {
    const reply = (message: Reply<T>): void => port?.postMessage(message);
    try {
      reply(ask(bots, ...data));
    } catch (error) {
      reply({ failure: error instanceof Error ? error.message : String(error) });
    }
  });
}
