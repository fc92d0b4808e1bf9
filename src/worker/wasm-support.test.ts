import { afterEach, expect, it, vi } from 'vitest';
import { readCall } from './read-call.js';
import { ENGINES } from './registry.js';
import { missingWasmFeature } from './wasm-support.js';

afterEach(() => vi.restoreAllMocks());

it('names the feature that is missing', () => {
  expect(missingWasmFeature()).toBe(null);
  const validate = vi.spyOn(WebAssembly, 'validate').mockReturnValue(false);
  expect(missingWasmFeature()).toBe('WebAssembly SIMD');
  validate.mockReturnValueOnce(true);
  expect(missingWasmFeature()).toBe('shared WebAssembly memory');
});

it('gives the TypeScript engine with a note, unless only WASM will do', async () => {
  const { game, engines } = await ENGINES.hex();
  vi.spyOn(WebAssembly, 'validate').mockReturnValue(false);
  const call = { game: 'hex', task: 'analyse', request: { position: game.start() } };
  expect(await readCall(call)).toMatchObject({
    create: engines.ts,
    notes: [expect.stringContaining('TypeScript engine')],
  });
  await expect(readCall({ ...call, kind: 'wasm' })).rejects.toThrow('needs WebAssembly SIMD');
  await expect(readCall({ ...call, task: 'solve' })).rejects.toThrow('needs WebAssembly SIMD');
});
