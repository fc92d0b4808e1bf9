import { Core } from '../../../../../runtime/core.js';
import { createControl } from '../../../../../runtime/task-control.js';
import { testHost } from '../../../../../testing/host.js';
import { Tables } from '../../tables.js';
import { buildEnding } from '../build.js';

const CORE = new URL('../../../engine/wasm/core.wasm', import.meta.url);

/** Tables without any exact slice, so that only blocks answer, and the means to build those. */
export async function blockWorkshop({ helpers = 0, pace = createControl(), ...options } = {}) {
  const host = testHost({ threads: helpers > 0, ...options });
  const core = await Core.load(host, CORE);
  const tables = new Tables(core, host.cache);
  const reader = tables.blockReader();
  const work = { core, pace, helpers: await core.helpers.prepare(helpers), onProgress() {} };
  reader.begin(6);

  async function build(endings) {
    for (const ending of endings) if (!(await buildEnding(reader, work, ending))) return false;
    return true;
  }
  return { cache: host.cache, tables, reader, work, build };
}
