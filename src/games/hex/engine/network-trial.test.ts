import { expect, it } from 'vitest';
import { createControl } from '../../../runtime/task-control.js';
import { testHost } from '../../../testing/host.js';
import { engines } from '../engines.js';
import { hex } from '../rules/game.js';

const [wasm, ts] = [engines.wasm(testHost({ checked: true })), engines.ts(testHost())];

it.each(['1', '3x7', '11', '19'])(
  'gives the same bits in both engines on size %s',
  async (size) => {
    const checksum = async (engine, seed) => {
      const request = { position: hex.start({ size }), count: 2, seed };
      return (await engine.network(request, createControl())).checksum;
    };
    expect(await checksum(wasm, 1)).toBe(await checksum(ts, 1));
    expect(await checksum(wasm, 2)).not.toBe(await checksum(wasm, 1));
  },
);
