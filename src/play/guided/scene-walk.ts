import type { OwnBox } from '#machines/core/box-format.ts';
import type { GameTypes, Rules } from '#machines/core/game.ts';
import { nextAction } from '#machines/core/guided.ts';
import type { Action, Step } from '#machines/core/match.ts';
import type { Choices, Scene } from '#machines/core/scene.ts';
import { loadOrRetry } from '#src/site/load-or-retry.ts';
import { Walkthrough } from '../table/walkthrough.svelte.ts';

/** A widget's scene, set up one way. Throws `ImpossibleTable` if the choices cannot be laid out. */
export class SceneWalk<T extends GameTypes> extends Walkthrough<T> {
  constructor(
    game: Rules<T>,
    private readonly scene: Scene<T>,
    readonly box: OwnBox<T>,
    readonly choices: Choices,
    last: Step<T> = { position: scene.position(choices, box.components), moves: 0 },
  ) {
    super(game, last);
  }

  /** The scene's own next move, until it ends. */
  get planned(): Action<T> | undefined {
    return nextAction(this.host.game, this.scene, this.step);
  }

  get canGoForward(): boolean {
    return !!(this.host.ahead ?? this.planned);
  }

  /** The states that were active before the latest move. */
  get before(): readonly string[] | undefined {
    return this.step.from?.step.position.at;
  }

  forward(): void {
    if (this.host.ahead) this.show(this.index + 1);
    else if (this.planned) this.attempt(this.planned);
  }

  async share(name: string): Promise<void> {
    const { box, choices, step } = this;
    const { shareWidget } = await loadOrRetry(
      'Sharing',
      () => import('#src/share/share-widget.ts'),
    );
    await shareWidget(name, this.scene.title, { box, choices, step }, this.host.game);
  }
}
