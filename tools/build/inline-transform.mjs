// Lets a doc comment with the tag "@inline" stand for AssemblyScript's decorator of that name.
// Prettier and ESLint cannot parse a decorator on a function, and V8 does not inline WASM calls.
import { FunctionDeclaration, Node } from 'assemblyscript';

/** Whether the text ends in a doc comment that holds the tag. @param {string} text */
function endsInInlineTag(text) {
  const before = text.trimEnd();
  return before.endsWith('*/') && /@inline\b/.test(before.slice(before.lastIndexOf('/**')));
}

export default class InlineTransform {
  /** @param {import('assemblyscript').Parser} parser */
  afterParse(parser) {
    for (const source of parser.sources.filter((each) => !each.isLibrary)) {
      for (const statement of source.statements) {
        if (!(statement instanceof FunctionDeclaration)) continue;
        const { range } = statement;
        if (!endsInInlineTag(source.text.slice(0, range.start))) continue;
        const name = Node.createIdentifierExpression('inline', range);
        statement.decorators = [Node.createDecorator(name, null, range)];
      }
    }
  }
}
