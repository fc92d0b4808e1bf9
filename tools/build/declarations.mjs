// Writes the TypeScript types of a core's exports and imports, so that no binding repeats them.
import { Function as CoreFunction, FunctionPrototype, Global } from 'assemblyscript';

/** `SourceKind.UserEntry`, a constant that the type checker will not let JavaScript import. */
const USER_ENTRY = 1;
/** The runtime provides these to every core. */
const COMMON_IMPORTS = ['interrupted', 'abort'];

/**
 * A `bool` may be given as a boolean, but always comes out as 0 or 1.
 * @param {import('assemblyscript').Type} type @param {'in' | 'out'} direction
 */
function typeOf(type, direction) {
  const name = type.toString();
  if (name === 'void') return 'void';
  if (name === 'i64' || name === 'u64') return 'bigint';
  return name === 'bool' && direction === 'in' ? 'boolean' : 'number';
}

/** @param {string} name @param {unknown} element @param {'export' | 'import'} role */
function memberOf(name, element, role) {
  if (element instanceof Global) {
    return `readonly ${name}: { readonly value: ${typeOf(element.type, 'out')} };`;
  }
  const instance = element instanceof FunctionPrototype ? element.instances?.get('') : element;
  if (!(instance instanceof CoreFunction)) return null;
  const { parameterTypes, returnType } = instance.signature;
  const parameters = parameterTypes.map(
    (type, at) =>
      `${instance.getParameterName(at)}: ${typeOf(type, role === 'export' ? 'in' : 'out')}`,
  );
  return `${name}(${parameters.join(', ')}): ${typeOf(returnType, role === 'export' ? 'out' : 'in')};`;
}

/** @param {import('assemblyscript').File} file @returns {[string, unknown][]} */
function exportsOf(file) {
  return [...(file.exports ?? []), ...(file.exportsStar ?? []).flatMap(exportsOf)];
}

/** @param {string} title @param {[string, unknown][]} elements @param {'export' | 'import'} role */
function interfaceOf(title, elements, role) {
  const members = [...new Map(elements)]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([name, element]) => memberOf(name, element, role) ?? []);
  if (members.length === 0) return '';
  return `\nexport interface ${title} {\n${members.map((member) => `  ${member}\n`).join('')}}\n`;
}

/** @param {import('assemblyscript').Program} program A compiled one. @param {string} entry */
export function declarationsOf(program, entry) {
  const exports = [...program.filesByName.values()]
    .filter((file) => file.source.sourceKind === USER_ENTRY)
    .flatMap(exportsOf);
  const imports = [...program.moduleImports.values()]
    .flatMap((byName) => [...byName])
    .filter(([name]) => !COMMON_IMPORTS.includes(name));
  return (
    `// Generated from ${entry} by tools/build.mjs. Do not edit it.\n` +
    interfaceOf('Exports', exports, 'export') +
    interfaceOf('Imports', imports, 'import')
  );
}
