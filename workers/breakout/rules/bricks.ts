import { BRICKS, COLUMNS, EMPTY, ROWS, withCell } from '../contract.js';

/** Told of each brick as it goes. */
export type Destroyed = (cell: number, brick: string) => void;

export function isNeeded(brick: string): boolean {
  return (BRICKS[brick]?.hits ?? 0) > 0;
}

/** How many bricks stand between the player and the next level. */
export function countNeeded(bricks: string): number {
  let count = 0;
  for (const brick of bricks) if (isNeeded(brick)) count++;
  return count;
}

/** The cells round a cell, corners included. */
export function neighbours(cell: number): number[] {
  const column = cell % COLUMNS;
  const row = (cell - column) / COLUMNS;
  const cells = [];
  for (let y = Math.max(0, row - 1); y <= Math.min(ROWS - 1, row + 1); y++) {
    for (let x = Math.max(0, column - 1); x <= Math.min(COLUMNS - 1, column + 1); x++) {
      if (x !== column || y !== row) cells.push(y * COLUMNS + x);
    }
  }
  return cells;
}

/** An explosion takes every breakable neighbour whole, and spreads outwards through other explosives. */
function destroy(bricks: string, first: number, destroyed: Destroyed): string {
  let standing = bricks;
  const doomed = new Set([first]);
  for (const cell of doomed) {
    const brick = standing.charAt(cell);
    standing = withCell(standing, cell, EMPTY);
    destroyed(cell, brick);
    if (BRICKS[brick]?.kind !== 'explosive') continue;
    for (const near of neighbours(cell)) if (isNeeded(standing.charAt(near))) doomed.add(near);
  }
  return standing;
}

/** Whether a piercing ball goes through this brick. */
export function canPierce(brick: string): boolean {
  return BRICKS[brick]?.kind !== 'steel';
}

/** The bricks after one hit on a cell. */
export function afterHit(bricks: string, cell: number, pierced: boolean, destroyed: Destroyed) {
  const left = pierced ? EMPTY : (BRICKS[bricks.charAt(cell)]?.becomes ?? EMPTY);
  return left === EMPTY ? destroy(bricks, cell, destroyed) : withCell(bricks, cell, left);
}
