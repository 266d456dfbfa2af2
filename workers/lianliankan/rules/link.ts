import { at } from '../../core/rules/index.js';
import type { Board, Link, Point } from '../contract.js';

function isEmpty({ width, height, cells }: Board, x: number, y: number): boolean {
  return x < 0 || x >= width || y < 0 || y >= height || !cells[y * width + x];
}

/** The number of steps along a route, or undefined if a tile stands between its two ends. */
function lengthIfClear(board: Board, route: readonly Point[]): number | undefined {
  let [x, y] = at(route, 0);
  let steps = 0;
  for (const [toX, toY] of route) {
    while (x !== toX || y !== toY) {
      if (steps++ > 0 && !isEmpty(board, x, y)) return undefined;
      x += Math.sign(toX - x);
      y += Math.sign(toY - y);
    }
  }
  return steps;
}

/** Every route with at most two corners. The middle leg of two runs along any row or column. */
function routesWith(corners: number, board: Board, from: Point, to: Point): Point[][] {
  const [[fromX, fromY], [toX, toY]] = [from, to];
  const inLine = fromX === toX || fromY === toY;
  if (corners === 0) return inLine ? [[from, to]] : [];
  const routes: Point[][] = [];
  if (corners === 1) {
    if (!inLine) routes.push([from, [toX, fromY], to], [from, [fromX, toY], to]);
    return routes;
  }
  for (let y = -1; y <= board.height && fromX !== toX; y++) {
    if (y !== fromY && y !== toY) routes.push([from, [fromX, y], [toX, y], to]);
  }
  for (let x = -1; x <= board.width && fromY !== toY; x++) {
    if (x !== fromX && x !== toX) routes.push([from, [x, fromY], [x, toY], to]);
  }
  return routes;
}

/** The line that joins two equal tiles: of those with the fewest corners, the shortest. */
export function findLink(board: Board, a: number, b: number): Link | null {
  const { width, cells } = board;
  if (a === b || !cells[a] || cells[a] !== cells[b]) return null;
  const pointOf = (cell: number): Point => [cell % width, Math.floor(cell / width)];
  for (let corners = 0; corners <= 2; corners++) {
    let best: Link | undefined;
    let shortest = Infinity;
    for (const points of routesWith(corners, board, pointOf(a), pointOf(b))) {
      const length = lengthIfClear(board, points) ?? Infinity;
      if (length < shortest) [best, shortest] = [{ corners, points }, length];
    }
    if (best) return best;
  }
  return null;
}
