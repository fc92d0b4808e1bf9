// Generated from assembly/rings/index.ts by tools/build.mjs. Do not edit it.

export interface Exports {
  bitPlaneBytes(): number;
  codesBytes(): number;
  createCodes(block: number): number;
  createLayers(block: number): number;
  fillBitPlanes(planes: number, firstRow: number, endRow: number): void;
  fillMoveCodes(codes: number, firstRow: number, endRow: number): void;
  fillTable(layers: number, firstRow: number, endRow: number): void;
  layersBytes(): number;
  setBox(a: number, b: number, c: number): void;
  setMove(index: number, pile: number, take: number): void;
  setRules(count: number, isMisere: boolean): void;
  signalAddress(): number;
  staticBytes(): number;
  unpackBitPlanes(planes: number, codes: number, firstRow: number, endRow: number): void;
}
