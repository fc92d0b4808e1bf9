/** What the build adds to every core (assembly/common/exports.ts). */
export interface CommonExports {
  signalAddress(): number;
  staticBytes(): number;
}

/** AssemblyScript keeps a string as UTF-16, after a word that holds its length in bytes. */
function readString(memory: WebAssembly.Memory, address: number): string {
  if (address === 0) return 'assertion failed';
  const bytes = new DataView(memory.buffer).getUint32(address - 4, true);
  return String.fromCharCode(...new Uint16Array(memory.buffer, address, bytes / 2));
}

/** `callbacks` must have each function that the core declares, by its name. */
export async function instantiate<Exports extends CommonExports>(
  module: WebAssembly.Module,
  memory: WebAssembly.Memory,
  callbacks: object,
): Promise<Exports> {
  const abort = (message: number, file: number, line: number): never => {
    throw new Error(`${readString(memory, message)} at ${readString(memory, file)}:${line}`);
  };
  const provided: Record<string, WebAssembly.ImportValue> = { ...callbacks, memory, abort };
  const imports: WebAssembly.Imports = {};
  for (const { module: file, name } of WebAssembly.Module.imports(module)) {
    if (!provided[name]) throw new Error(`the core imports ${name}, which its binding lacks`);
    (imports[file] ??= {})[name] = provided[name];
  }
  return (await WebAssembly.instantiate(module, imports)).exports as unknown as Exports;
}
