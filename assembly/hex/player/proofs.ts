import { Node } from './node';
export function examineBoard(): i32 {
  return 0;
}
export function applyExamination(node: Node, proof: i32): void {}
