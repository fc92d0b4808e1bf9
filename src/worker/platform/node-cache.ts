import envPaths from 'env-paths';
import { randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Cache } from '../../game/engine.js';
import { messageOf, ResourceError } from '../../base/errors.js';

export function cacheFolder(): string {
  return process.env.PLYBENCH_CACHE || envPaths('plybench', { suffix: '' }).cache;
}

export function fileCache(folder: string = cacheFolder()): Cache {
  return {
    read: (name) => readFile(join(folder, name)).catch(() => null),
    async write(name, bytes) {
      const draft = join(folder, `${name}.${randomUUID()}.part`);
      try {
        await mkdir(folder, { recursive: true });
        await writeFile(draft, bytes);
        await rename(draft, join(folder, name));
      } catch (error) {
        await rm(draft, { force: true }).catch(() => {});
        throw new ResourceError(`cannot save in ${folder} (${messageOf(error)})`);
      }
    },
    remove: (name) => rm(join(folder, name), { force: true }).catch(() => {}),
  };
}
