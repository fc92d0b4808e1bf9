// What is pasted, dropped or chosen: a link to one of the site's pages, or else records.
import { messageOf } from '../../src/base/errors.js';
import { MAX_LINK_LENGTH } from '../../src/base/limits.js';
import { hashOfLink, parseRoute } from '../shell/route.js';
import { isTextField } from '../ui/focus.js';
import { openRecords } from './open-records.js';
import type { Workbench } from './state/workbench.js';

export async function openInput<Position>(
  workbench: Workbench<Position>,
  input: File | string,
): Promise<void> {
  const isShort = typeof input === 'string' || input.size <= 2 * MAX_LINK_LENGTH;
  const text = typeof input === 'string' ? input : isShort ? await input.text().catch(String) : '';
  const hash = hashOfLink(text);
  if (hash === null) {
    const name = typeof input === 'string' ? 'the text' : input.name;
    return openRecords(workbench, input).catch((error) =>
      workbench.screen.showProblem(`Cannot open ${name}: ${messageOf(error)}`),
    );
  }
  const { page, query } = parseRoute(hash);
  if (page !== workbench.game.id) return location.assign(hash);
  try {
    await workbench.address.open(query);
    workbench.parts.followLink?.(query);
  } catch (error) {
    workbench.screen.showProblem(`Cannot open the link: ${messageOf(error)}`);
  }
}

/** Opens what is pasted or dropped anywhere on the page, as long as the workbench lives. */
export function listenForInput<Position>(
  workbench: Workbench<Position>,
  onDrag: (holdsFile: boolean) => void,
): void {
  const receive = (event: Event, data: DataTransfer | null): void => {
    onDrag(false);
    const input = data?.files[0] ?? (isTextField(event) ? '' : data?.getData('text/plain'));
    if (!input) return;
    event.preventDefault();
    void openInput(workbench, input);
  };
  const dragOver = (event: DragEvent): void => {
    if (!isTextField(event)) event.preventDefault();
    onDrag(!!event.dataTransfer?.types.includes('Files'));
  };
  // Ahead of the shell, which follows the links that no page takes.
  const options = { capture: true, signal: workbench.lifetime };
  addEventListener('paste', (event) => receive(event, event.clipboardData), options);
  addEventListener('drop', (event) => receive(event, event.dataTransfer), options);
  addEventListener('dragover', dragOver, options);
  addEventListener('dragleave', () => onDrag(false), options);
}
