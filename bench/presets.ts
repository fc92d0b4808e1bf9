// Standard positions to race the engines on. `--position` takes their names.

interface Preset {
  readonly name: string;
  readonly title: string;
  readonly position: string;
}

// prettier-ignore
export const PRESETS: readonly Preset[] = [
  { name: 'checkers-start', title: 'Checkers: the start', position: 'B:W21-32:B1-12' },
  { name: 'checkers-opening', title: 'Checkers: the Old Fourteenth', position: 'W:W17,19,21,24-32:B1-3,5-12,15' },
  { name: 'checkers-middlegame', title: 'Checkers: a middlegame with a shot', position: 'W:W13,15,21,25,26,27,31,32:B2,4,6,7,9,12,18,19' },
  { name: 'checkers-kings', title: 'Checkers: an ending with kings', position: 'B:WK10,K15,24,28:B5,12,K22,K26' },
  { name: 'hex-7', title: 'Hex: 7×7, empty', position: '#7,' },
  { name: 'hex-11', title: 'Hex: 11×11, empty', position: '#11,' },
  { name: 'hex-middlegame', title: 'Hex: a middlegame on 11×11', position: '#11,c2f6d7d8e7e8g7f7h5g5h4g4i2h3' },
  { name: 'hex-13', title: 'Hex: 13×13, empty', position: '#13,' },
  { name: 'hex-19', title: 'Hex: 19×19, empty', position: '#19,' },
];

/** The position of a preset's name. Other text stays as it is. */
export function presetPosition(text: string): string {
  return PRESETS.find(({ name }) => name === text.trim().toLowerCase())?.position ?? text;
}
