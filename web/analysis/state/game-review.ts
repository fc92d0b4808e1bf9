import type { Analysis } from '../../../src/game/analysis.js';
import { annotate, countReviewed, reviewMoves } from '../../../src/study/review.js';
import { mainLine } from '../../../src/records/tree.js';
import { Preferences } from '../../ui/preferences.js';
import type { Workbench } from './workbench.js';

const CHOICES = { timeMs: [300, 50, 1000, 5000] } as const;

/** Scores the main line move by move, into the study. */
export class GameReview<Position> {
  readonly settings: Preferences<typeof CHOICES>;
  /** How many moves the running review will score. */
  total = 0;

  constructor(private readonly workbench: Workbench<Position>) {
    this.settings = new Preferences(`${workbench.game.id}.review`, CHOICES, workbench.changed);
  }

  get running(): boolean {
    return this.workbench.engine.activity === 'reviewing';
  }

  start(): void {
    const { game, study, engine, opponent } = this.workbench;
    opponent.stop();
    const { root } = study;
    const reviewed = mainLine(root);
    this.total = countReviewed(game, root);
    study.reviews = [];
    engine.start('reviewing', async (client, signal) => {
      const analyse = async (position: Position): Promise<Analysis> => {
        const request = { ...engine.options, ...this.settings.values, position };
        const analysis = await client.run('analyse', request, { signal });
        // A further request would take the engine from whatever stopped the review.
        signal.throwIfAborted();
        return analysis;
      };
      for await (const review of reviewMoves(game, root, analyse)) {
        const unchanged = mainLine(study.root)[review.node]?.position;
        if (unchanged !== reviewed[review.node].position) return;
        study.reviews = [...study.reviews, review];
        this.workbench.changed();
      }
    });
  }

  /** Writes the findings into the tree, as comments, marks and variations. */
  addToRecord(): void {
    const { game, study } = this.workbench;
    study.replaceTree(annotate(game, study.record, study.reviews).root);
  }

  /** Leaves the game at the reviewed move, for the line that was better. */
  showBetterLine(): void {
    const { study } = this.workbench;
    const line = study.review?.betterLine;
    if (!line) return;
    study.back();
    study.play(line, 1);
  }
}
