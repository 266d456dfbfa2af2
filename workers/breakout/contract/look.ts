import type { Power } from './pieces.js';

/** How a piece looks, on the canvas and in the page alike. Marks tell pieces apart without colour. */
export interface Look {
  readonly colour: string;
  /** An SVG path to stroke: on a brick's 40 × 20, or on an icon's 24 × 24. */
  readonly mark?: string;
}

export const BRICK_LOOKS: Readonly<Record<string, Look>> = {
  r: { colour: '#ff5468' },
  o: { colour: '#ff9340' },
  y: { colour: '#ffd43b' },
  g: { colour: '#4fdc7c' },
  c: { colour: '#35d6e8' },
  b: { colour: '#4c8dff' },
  v: { colour: '#a273ff' },
  p: { colour: '#ff7ac8' },
  1: { colour: '#aebbd8', mark: 'M13 2l4 6-3 4 4 6M17 8l7 2 3-4M24 10l2 5' },
  2: { colour: '#dde6fa', mark: 'M17 7v6M23 7v6' },
  3: { colour: '#f3cf8e', mark: 'M14 7v6M20 7v6M26 7v6' },
  '?': { colour: '#6a6fa8', mark: 'M17 7a3 2.5 0 1 1 3 3v1M20 14.5v.1' },
  '!': { colour: '#8a6aa8', mark: 'M20 5v6M20 14.5v.1' },
  '*': { colour: '#ff4a1c', mark: 'M20 4.5v11M13 10h14M15.5 6l9 8M24.5 6l-9 8' },
  '=': { colour: '#8a705f', mark: 'M2 10h36M20 2v8M11 10v8M29 10v8' },
  '#': { colour: '#59637c', mark: 'M6 6v.1M34 6v.1M6 14v.1M34 14v.1M13 14l6-8M21 14l6-8' },
};

const HELPFUL = '#5ce6a0';
const HARMFUL = '#ff7a85';
const WEAPON = '#ffb347';
const GUARD = '#6fd3ff';

export const POWER_LOOKS: Readonly<Record<Power, Required<Look>>> = {
  wide: { colour: HELPFUL, mark: 'M3 12h18M7 8l-4 4 4 4M17 8l4 4-4 4' },
  narrow: { colour: HARMFUL, mark: 'M2 12h7M15 12h7M5 8l4 4-4 4M19 8l-4 4 4 4' },
  slow: { colour: GUARD, mark: 'M6 6l6 5 6-5M6 13l6 5 6-5' },
  fast: { colour: HARMFUL, mark: 'M6 11l6-5 6 5M6 18l6-5 6 5' },
  sticky: { colour: HELPFUL, mark: 'M4 18h16M12 7a4 4 0 1 0 .01 0' },
  piercing: { colour: WEAPON, mark: 'M12 20V4M8 8l4-4 4 4M3 14h5M16 14h5' },
  laser: { colour: WEAPON, mark: 'M4 19h16M7 5v9M17 5v9' },
  floor: { colour: GUARD, mark: 'M3 19h18M6 6l6 9 6-9' },
  multiball: {
    colour: '#cfa8ff',
    mark: 'M12 5a2 2 0 1 0 .01 0M6 14a2 2 0 1 0 .01 0M18 14a2 2 0 1 0 .01 0',
  },
  life: { colour: '#ff9fd6', mark: 'M12 19 5.5 12.5a4 4 0 0 1 6.5-5 4 4 0 0 1 6.5 5z' },
  time: { colour: GUARD, mark: 'M12 4a8 8 0 1 0 .01 0M12 8v4l3 2' },
  points: { colour: '#ffe066', mark: 'M12 4l7 8-7 8-7-8z' },
  random: { colour: '#e8ecf8', mark: 'M8.5 9a3.5 3.5 0 1 1 3.5 3.5V14M12 18.5v.1' },
};

/** The colour of the marks, and of the field behind everything. */
export const INK = '#10132b';

/** A rally warms from ice blue, through violet and red, to gold. `heat` runs from 0 to 1. */
export function heatColour(heat: number): string {
  return `hsl(${Math.round(190 + 215 * heat)} 100% 68%)`;
}
