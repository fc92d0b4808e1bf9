/** The functions that a core declares, by name. */
export type Callbacks = Readonly<Record<string, (...values: number[]) => unknown>>;

/** AssemblyScript keeps a string as UTF-16, after a word that holds its length in bytes. */
function readString(memory: WebAssembly.Memory, address: number): string {
  if (address === 0) return 'assertion failed';
  const bytes = new DataView(memory.buffer).getUint32(address - 4, true);
  return String.fromCharCode(...new Uint16Array(memory.buffer, address, bytes / 2));
}

/** A declared function without a callback returns 0, as all of them do on a helper thread. */
export async function instantiate<Exports>(
  module: WebAssembly.Module,
  memory: WebAssembly.Memory,
  callbacks: Callbacks = {},
): Promise<Exports> {
  const abort = (message: number, file: number, line: number): never => {
    throw new Error(`${readString(memory, message)} at ${readString(memory, file)}:${line}`);
  };
  const provided: Record<string, WebAssembly.ImportValue> = { ...callbacks, memory, abort };
  const imports: WebAssembly.Imports = {};
  for (const { module: file, name } of WebAssembly.Module.imports(module)) {
    (imports[file] ??= {})[name] = provided[name] ?? (() => 0);
  }
  return (await WebAssembly.instantiate(module, imports)).exports as Exports;
}
