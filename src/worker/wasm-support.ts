// Whether the cores can run here. A locked-down or old browser may lack what they are built on.
import { ResourceError } from '../base/errors.js';
import type { EngineKind } from '../game/engine.js';

/** `(module (type (func (result v128))))`. */
const SIMD_MODULE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123);
/** `(module (memory 1 1 shared))`. The cores need it on one thread too. */
const SHARED_MEMORY_MODULE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 5, 4, 1, 3, 1, 1);

/** The feature that is missing, by name, or `null` if the cores can run. */
export function missingWasmFeature(): string | null {
  if (typeof WebAssembly !== 'object') return 'WebAssembly';
  if (!WebAssembly.validate(SIMD_MODULE)) return 'WebAssembly SIMD';
  return WebAssembly.validate(SHARED_MEMORY_MODULE) ? null : 'shared WebAssembly memory';
}

/** `what` begins the message. */
export function requireWasm(what: string): void {
  const missing = missingWasmFeature();
  if (missing) throw new ResourceError(`${what} needs ${missing}, which is not available here`);
}

export function canRun(engine: EngineKind): boolean {
  return engine !== 'wasm' || !missingWasmFeature();
}
