// Rewrites a module without SIMD, for the benchmark: it does the same work, a lane at a time.
//
// A v128 becomes four i32. An expression yields the first, and leaves the others in the locals
// `$rest.1` to `$rest.3`, so that blocks and branches keep their form.
import binaryen from 'assemblyscript/binaryen';
import { WORDS } from './lanes.mjs';
import { scalarOf } from './operations.mjs';

/** @typedef {any} Tree A word of the text format, or a list of trees. */

const { All, Atomics, BulkMemory, BulkMemoryOpt, MutableGlobals, NontrappingFPToInt, SignExt } =
  binaryen.Features;
const SCALAR_FEATURES =
  Atomics | BulkMemory | BulkMemoryOpt | MutableGlobals | NontrappingFPToInt | SignExt;
const IS_SIMD = /^(v128|[if]\d+x\d+)\./;
const YIELDS_NO_VECTOR = /\.(store|extract_lane|any_true|all_true|bitmask)/;
const REST = WORDS.slice(1);

/** @param {string} text @returns {Tree} */
function parse(text) {
  /** @type {Tree[][]} */
  const open = [[]];
  for (const [token] of text.matchAll(/"(?:[^"\\]|\\.)*"|;;.*|[()]|[^\s()]+/g)) {
    if (token === '(') open.push([]);
    else if (token === ')') open[open.length - 2].push(open.pop());
    else if (!token.startsWith(';;')) open[open.length - 1].push(token);
  }
  return open[0][0];
}

/** @param {Tree} tree @returns {string} */
const print = (tree) => (Array.isArray(tree) ? `(${tree.map(print).join(' ')})` : tree);

/** @param {Tree} tree @param {string} head @returns {Tree[]} */
const listsIn = (tree, head) =>
  tree.filter((/** @type {Tree} */ part) => Array.isArray(part) && part[0] === head);

/** @param {Tree} tree */
const resultsInVector = (tree) => listsIn(tree, 'result')[0]?.[1] === 'v128';

/** @param {string} to @param {string} from Each is a kind and a name, as `local $rest`. */
function copyRest(to, from) {
  const [target, source] = [to, from].map((place) => place.split(' '));
  return REST.map(
    (at) => `(${target[0]}.set ${target[1]}.${at} (${source[0]}.get ${source[1]}.${at}))`,
  ).join(' ');
}

class FunctionLowering {
  /** The names of the locals that are added. @type {string[]} */
  added = [];

  /** @param {Tree} source @param {Set<string>} vectorFunctions */
  constructor(source, vectorFunctions) {
    this.source = source;
    this.vectorFunctions = vectorFunctions;
    const variables = [...listsIn(source, 'param'), ...listsIn(source, 'local')];
    this.vectors = new Set(
      variables.filter(([, , type]) => type === 'v128').map(([, name]) => name),
    );
  }

  /** @param {Tree} tree @returns {boolean} */
  isVector(tree) {
    const [head, first] = tree;
    if (head === 'local.get' || head === 'local.tee') return this.vectors.has(first);
    if (head === 'call') return this.vectorFunctions.has(first);
    if (head === 'select') return this.isVector(tree.at(-2));
    return IS_SIMD.test(head) ? !YIELDS_NO_VECTOR.test(head) : resultsInVector(tree);
  }

  /** Adds to `steps` what evaluates an operand into new locals. @param {Tree} tree @param {string[]} steps */
  hold(tree, steps, type = 'i32') {
    const name = `$held.${this.added.length}`;
    this.added.push(`${name} ${type}`);
    steps.push(`(local.set ${name} ${this.lower(tree)})`);
    if (!this.isVector(tree)) return [`(local.get ${name})`];
    this.added.push(...REST.map((at) => `${name}.${at} i32`));
    steps.push(copyRest(`local ${name}`, 'local $rest'));
    return [name, ...REST.map((at) => `${name}.${at}`)].map((word) => `(local.get ${word})`);
  }

  /** @param {string[]} steps @param {string[]} words */
  vector(steps, words) {
    const rest = REST.map((at) => `(local.set $rest.${at} ${words[at]})`);
    return `(block (result i32) ${[...steps, ...rest, words[0]].join(' ')})`;
  }

  /** @param {Tree} tree */
  lowerSimd([head, ...parts]) {
    // Only these take a scalar that is no i32.
    const laneType = head[0] + (head.includes('64x') ? 64 : 32);
    const takesLane = /\.(splat|replace_lane)/.test(head);
    /** @type {string[]} */
    const steps = [];
    const operands = parts
      .filter(Array.isArray)
      .map((/** @type {Tree} */ part) =>
        this.hold(part, steps, takesLane && !this.isVector(part) ? laneType : 'i32'),
      );
    const immediates = parts.filter((/** @type {Tree} */ part) => !Array.isArray(part));
    const result = scalarOf(head, immediates, operands);
    if (Array.isArray(result)) return this.vector(steps, result);
    const type = head.includes('.store')
      ? ''
      : `(result ${head.includes('extract') ? laneType : 'i32'})`;
    return `(block ${type} ${steps.join(' ')} ${result})`;
  }

  /** @param {Tree} tree @returns {string} */
  lower(tree) {
    if (!Array.isArray(tree)) return tree === 'v128' ? 'i32' : tree;
    const [head, name, value] = tree;
    if (IS_SIMD.test(head)) return this.lowerSimd(tree);
    if (head.startsWith('local.') && this.vectors.has(name)) {
      const get = `${copyRest('local $rest', `local ${name}`)} (local.get ${name})`;
      if (head === 'local.get') return `(block (result i32) ${get})`;
      const set = `(local.set ${name} ${this.lower(value)}) ${copyRest(`local ${name}`, 'local $rest')}`;
      return head === 'local.set' ? `(block ${set})` : `(block (result i32) ${set} ${get})`;
    }
    if (head === 'select' && this.isVector(tree)) {
      /** @type {string[]} */
      const steps = [];
      const [a, b, [condition]] = tree
        .slice(-3)
        .map((/** @type {Tree} */ part) => this.hold(part, steps));
      return this.vector(
        steps,
        WORDS.map((at) => `(select ${a[at]} ${b[at]} ${condition})`),
      );
    }
    if (head === 'call') return this.lowerCall(tree);
    if (head === 'return' && resultsInVector(this.source))
      return `(return ${this.returned([name])})`;
    if (head === 'br_if' && tree.length > 3 && this.isVector(value)) {
      /** @type {string[]} */
      const steps = [];
      const [words, [condition]] = tree
        .slice(2)
        .map((/** @type {Tree} */ part) => this.hold(part, steps));
      return `(br_if ${name} ${this.vector(steps, words)} ${condition})`;
    }
    return `(${tree.map((part) => this.lower(part)).join(' ')})`;
  }

  /** A function returns the rest of a vector in globals. @param {Tree[]} body */
  returned(body) {
    const first = `(local.set $rest.0 (block (result i32) ${body.map((part) => this.lower(part)).join(' ')}))`;
    return `(block (result i32) ${first} ${copyRest('global $rest', 'local $rest')} (local.get $rest.0))`;
  }

  /** @param {Tree} tree */
  lowerCall([, name, ...operands]) {
    const rest = REST.map((at) => `(local.get $rest.${at})`).join(' ');
    const passed = operands.map(
      (/** @type {Tree} */ part) => `${this.lower(part)} ${this.isVector(part) ? rest : ''}`,
    );
    const call = `(call ${name} ${passed.join(' ')})`;
    if (!this.vectorFunctions.has(name)) return call;
    return `(block (result i32) (local.set $rest.0 ${call}) ${copyRest('local $rest', 'global $rest')} (local.get $rest.0))`;
  }

  text() {
    const [, name, ...parts] = this.source;
    const declared = (/** @type {string} */ kind) =>
      listsIn(parts, kind).flatMap((variable) => [
        this.lower(variable),
        ...(variable[2] === 'v128' ? REST.map((at) => `(${kind} ${variable[1]}.${at} i32)`) : []),
      ]);
    const body = parts.filter(
      (/** @type {Tree} */ [head]) => !['type', 'param', 'result', 'local'].includes(head),
    );
    const code = resultsInVector(this.source)
      ? [this.returned(body)]
      : body.map((/** @type {Tree} */ part) => this.lower(part));
    const added = [...WORDS.map((at) => `$rest.${at} i32`), ...this.added].map(
      (local) => `(local ${local})`,
    );
    return `(func ${[name, ...['param', 'result', 'local'].flatMap(declared), ...added, ...code].join(' ')})`;
  }
}

/** @param {Uint8Array} bytes @returns {Uint8Array} */
export function withoutSimd(bytes) {
  const original = binaryen.readBinary(bytes);
  original.setFeatures(All);
  const fields = parse(original.emitText()).slice(1);
  original.dispose();

  const vectorFunctions = new Set(
    listsIn(fields, 'func')
      .filter(resultsInVector)
      .map(([, name]) => name),
  );
  const lowered = fields.map((/** @type {Tree} */ field) => {
    if (field[0] === 'func') return new FunctionLowering(field, vectorFunctions).text();
    return field[0] === 'type' && print(field).includes('v128') ? '' : print(field);
  });
  const globals = REST.map((at) => `(global $rest.${at} (mut i32) (i32.const 0))`);
  const module = binaryen.parseText(`(module ${[...lowered, ...globals].join('\n')})`);
  module.setFeatures(SCALAR_FEATURES);
  if (!module.validate()) throw new Error('the module uses SIMD in a way that cannot be lowered');
  module.runPasses(['merge-blocks', 'coalesce-locals', 'vacuum', 'reorder-locals']);
  const binary = module.emitBinary();
  module.dispose();
  return binary;
}
