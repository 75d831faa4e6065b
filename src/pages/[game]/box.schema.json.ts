import type { APIContext, GetStaticPaths } from 'astro';
import { boxFileSchema } from '#src/box/box-file.ts';
import { isPlayable, loadPlayable } from '#src/box/playables.ts';
import { eachGame, gameContent } from '#src/catalogue/current.ts';

export const getStaticPaths: GetStaticPaths = () =>
  eachGame().filter(({ params }) => isPlayable(params.game));

export async function GET({ params }: APIContext): Promise<Response> {
  const { slug, box } = gameContent(params.game);
  const { game } = await loadPlayable(slug);
  return new Response(JSON.stringify(boxFileSchema(game, box)));
}
