export const EMPTY = '.';

export type BrickKind = 'plain' | 'armoured' | 'hidden' | 'explosive' | 'stone' | 'steel';

export interface BrickType {
  readonly kind: BrickKind;
  /** Hits to destroy it. 0 for a brick that need not be destroyed to clear the level. */
  readonly hits: number;
  /** The brick that one hit leaves. */
  readonly becomes: string;
}

const plain: BrickType = { kind: 'plain', hits: 1, becomes: EMPTY };

/** Bricks by the letter that stands for them, in a level and in a game's state alike. */
export const BRICKS: Readonly<Record<string, BrickType>> = {
  r: plain,
  o: plain,
  y: plain,
  g: plain,
  c: plain,
  b: plain,
  v: plain,
  p: plain,
  1: { kind: 'armoured', hits: 1, becomes: EMPTY },
  2: { kind: 'armoured', hits: 2, becomes: '1' },
  3: { kind: 'armoured', hits: 3, becomes: '2' },
  '?': { kind: 'hidden', hits: 2, becomes: '1' },
  '!': { kind: 'hidden', hits: 4, becomes: '3' },
  '*': { kind: 'explosive', hits: 1, becomes: EMPTY },
  '=': { kind: 'stone', hits: 0, becomes: '=' },
  '#': { kind: 'steel', hits: 0, becomes: '#' },
};

/** Power-ups that last for a while. */
export const EFFECTS = [
  'wide',
  'narrow',
  'slow',
  'fast',
  'sticky',
  'piercing',
  'laser',
  'floor',
] as const;
export type Effect = (typeof EFFECTS)[number];
export type Power = Effect | 'multiball' | 'life' | 'time' | 'points' | 'random';

/** Power-ups by the letter that stands for them in a level's `bonuses`. */
export const BONUSES: Readonly<Record<string, Power>> = {
  '+': 'wide',
  '-': 'narrow',
  '<': 'slow',
  '>': 'fast',
  s: 'sticky',
  b: 'multiball',
  m: 'piercing',
  p: 'laser',
  w: 'floor',
  l: 'life',
  t: 'time',
  '?': 'random',
  0: 'points',
  1: 'points',
  2: 'points',
  3: 'points',
  4: 'points',
  5: 'points',
};

/** What the bonuses `0` to `5` are worth. */
export const BONUS_POINTS = [200, 500, 1000, 2000, 5000, 10_000] as const;
