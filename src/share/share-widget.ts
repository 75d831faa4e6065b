import type { GameTypes, Rules } from '#machines/core/game.ts';
import { showLink } from './show-link.ts';
import { packWidget, type WidgetPosition } from './widget-link.ts';

export async function shareWidget<T extends GameTypes>(
  name: string,
  title: string,
  position: WidgetPosition<T>,
  game: Rules<T>,
): Promise<void> {
  const address = `?widget-${name}=${await packWidget(position, game)}#widget-${name}`;
  showLink(title, new URL(address, location.href).href);
}
