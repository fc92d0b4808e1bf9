// `plybench/embed`: the three elements. Each loads the rest of itself when it is first shown.
import { html } from 'lit';
import { lineTo } from '../../src/records/played-line.js';
import type { PlybenchGame, PlybenchProblem } from './api.js';
import type { Content } from './content.js';
import { EmbedElement, type Drawing } from './embed-element.js';
import { asImage, sceneOf } from './picture.js';
import type { ProblemCard } from './problem-card.js';
import type { Viewer } from './viewer.js';

class DiagramElement extends EmbedElement {
  protected present({ diagram, record, pointed }: Content): Drawing {
    const line = pointed ?? lineTo(record);
    const description = diagram.describe(line[line.length - 1].position);
    return (look) => asImage(diagram.draw(sceneOf(line, look), look), description);
  }
}

class GameElement extends EmbedElement implements PlybenchGame {
  declare engine: boolean;

  goTo(ply: number): void {
    this.root.querySelector<Viewer>('pb-embed-viewer')?.goTo(ply);
  }

  protected async present(content: Content): Promise<Drawing> {
    const [{ embedded }] = await Promise.all([content.loadGame(), import('./viewer.js')]);
    return (look) =>
      html`<pb-embed-viewer
        .content=${content}
        .embedded=${embedded}
        .look=${look}
        .engine=${this.engine}
      ></pb-embed-viewer>`;
  }
}

class ProblemElement extends EmbedElement implements PlybenchProblem {
  declare solution: string | null;
  declare engine: boolean;

  reset(): void {
    this.root.querySelector<ProblemCard>('pb-embed-problem')?.reset();
  }

  protected async present(content: Content): Promise<Drawing> {
    const [{ embedded }, { taskOf }] = await Promise.all([
      content.loadGame(),
      import('./problem-card.js'),
    ]);
    const task = taskOf(content, embedded, this);
    return (look) => html`<pb-embed-problem .task=${task} .look=${look}></pb-embed-problem>`;
  }
}

// A page may hold the script twice, as when each of its posts brings its own snippet.
if (!customElements.get('plybench-diagram')) {
  customElements.define('plybench-diagram', DiagramElement);
  customElements.define('plybench-game', GameElement);
  customElements.define('plybench-problem', ProblemElement);
}
