// Usage: node dist/tools/hex/derive-patterns.js > assembly/hex/knowledge/dead-rings.ts
import { checkCapturedPairs, deriveDeadRings, makeDeadRingsModule } from './patterns.js';

const patterns = deriveDeadRings();
const pairs = checkCapturedPairs(patterns);
console.error(`Checked ${patterns.length} dead rings and the ${pairs} captured pairs they imply.`);
process.stdout.write(makeDeadRingsModule(patterns));
