// Getting a game out of the page: as a record, and as a picture.
import { messageOf } from '../../src/base/errors.js';
import { openingNode } from '../../src/records/draft.js';
import { extrasOf } from '../../src/records/omissions.js';
import type { GameRecord, RecordWriter } from '../../src/records/record.js';
import { linkTo } from '../shell/route.js';
import { download } from '../ui/download.js';
import { notify } from '../ui/notices.js';
import type { Workbench } from './state/workbench.js';
import { makeLink } from './storage/link.js';

const PICTURE_PX = 1600;
const NAME_LENGTH = 60;

export function fileName<Position>(
  { title, game }: Workbench<Position>,
  extension: string,
): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [game.id];
  return `${words.join('-').slice(0, NAME_LENGTH)}.${extension.replace(/^\./, '')}`;
}

export function linkWriter<Position>({ game, view }: Workbench<Position>): RecordWriter<Position> {
  return {
    id: 'page-link',
    title: 'Link to this page',
    extension: 'txt',
    write: (record) => new URL(linkTo(game.id, makeLink(view, record).query), location.href).href,
    leavesOut: (record) => makeLink(view, record).leftOut,
  };
}

/** What a writer drops of a record, as a phrase; empty if it drops nothing. */
export function leftOutBy<Position>(
  writer: RecordWriter<Position>,
  record: GameRecord<Position>,
): string {
  return new Intl.ListFormat('en-GB').format(writer.leavesOut?.(record) ?? []);
}

/** The game's record formats, then the position and the link, which every game has. */
export function writersOf<Position>(workbench: Workbench<Position>): RecordWriter<Position>[] {
  const { game, view } = workbench;
  return [
    ...(view.formats?.writers ?? []),
    linkWriter(workbench),
    {
      id: 'position',
      title: 'Position',
      extension: 'txt',
      write: (record) => game.formatPosition(openingNode(record).position),
      leavesOut: (record) => [
        ...(record.root.children[0] ? ['the moves'] : []),
        ...extrasOf(record),
      ],
    },
  ];
}

export function downloadRecord<Position>(
  workbench: Workbench<Position>,
  writer = writersOf(workbench)[0],
): void {
  try {
    download(fileName(workbench, writer.extension), writer.write(workbench.record));
  } catch (error) {
    notify(`Cannot write the game: ${messageOf(error)}`);
  }
}

export async function pngOf(svg: string): Promise<Blob> {
  const [, , width, height] = /viewBox="(.*?)"/.exec(svg)![1].split(' ').map(Number);
  const scale = PICTURE_PX / Math.max(width, height);
  const canvas = new OffscreenCanvas(Math.round(width * scale), Math.round(height * scale));
  // Firefox draws a picture only if it states its size.
  const sized = svg.replace('<svg', `<svg width="${canvas.width}" height="${canvas.height}"`);
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(sized)}`;
  await image.decode();
  canvas.getContext('2d')!.drawImage(image, 0, 0);
  return canvas.convertToBlob();
}
