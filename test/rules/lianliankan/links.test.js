import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { randomInt, seedRandom } from '../../../workers/core/rules/index.ts';
import { findLink, listMoves } from '../../../workers/lianliankan/rules/index.ts';
import { assertRefused } from '../../support/properties.js';
import { bestLinesFrom } from './oracle.js';
import { boardOf } from './positions.js';

/** 28 is the longest side that the bit masks take, and 29 and 40 go without them. */
const SIZES = [[1, 1], [2, 1], [1, 7], [2, 2], [3, 3], [5, 4], [4, 9], [9, 8], [13, 8], [19, 11], [11, 19], [28, 3], [3, 28], [29, 3], [2, 40]]; // prettier-ignore

function randomBoard(width, height, percentFull, random) {
  const kinds = randomInt(random, 1, Math.ceil((width * height * percentFull) / 800));
  const cells = Array.from({ length: width * height }, () =>
    randomInt(random, 1, 100) <= percentFull ? randomInt(random, 1, kinds) : 0,
  );
  return { width, height, cells };
}

/** Checks that a link is a true line from `a` to `b`, and gives its length. */
function measure({ width, height, cells }, { corners, points }, a, b) {
  const cellAt = ([x, y]) => (x >= 0 && x < width && y >= 0 && y < height ? y * width + x : -1);
  assert.deepEqual([cellAt(points[0]), cellAt(points.at(-1)), points.length], [a, b, corners + 2]);
  const passed = points.slice(1).flatMap(([toX, toY], leg) => {
    const [x, y] = points[leg];
    assert.ok(
      (x === toX) !== (y === toY) && toX >= -1 && toX <= width && toY >= -1 && toY <= height,
    );
    return Array.from({ length: Math.abs(toX - x + toY - y) }, (_, step) =>
      cellAt([x + Math.sign(toX - x) * (step + 1), y + Math.sign(toY - y) * (step + 1)]),
    );
  });
  assert.ok(passed.slice(0, -1).every((cell) => !cells[cell]));
  return passed.length;
}

describe('links, against a walk of every line', () => {
  for (const [name, percentFull] of Object.entries({
    full: 100,
    'half-empty': 50,
    'nearly empty': 10,
  })) {
    it(`agree on ${name} boards`, () => {
      const random = seedRandom(name);
      const cornersSeen = new Set();
      for (const [width, height] of Array(6).fill(SIZES).flat()) {
        const board = randomBoard(width, height, percentFull, random);
        const moves = [];
        for (const [a, face] of board.cells.entries()) {
          if (!face) continue;
          const lines = bestLinesFrom(board, a);
          for (const b of board.cells.keys()) {
            const expected = board.cells[b] === face ? lines.get(b) : undefined;
            const link = findLink(board, a, b);
            if (!link && !expected) continue;
            const found = link && { corners: link.corners, length: measure(board, link, a, b) };
            assert.deepEqual(found, expected);
            cornersSeen.add(link.corners);
            if (a < b) moves.push({ a, b });
          }
        }
        assert.deepEqual(listMoves(board), moves);
      }
      assert.equal(cornersSeen.size, percentFull === 100 ? 2 : 3);
    });
  }
});

describe('findLink', () => {
  it('runs one cell outside the board', () => {
    const points = [[0, 0], [0, -1], [2, -1], [2, 0]]; // prettier-ignore
    assert.deepEqual(findLink(boardOf('121', '333'), 0, 2), { corners: 2, points });
  });

  it('finds nothing across a crossed square', () => {
    assert.deepEqual(listMoves(boardOf('12', '21')), []);
  });

  it('gives null for one tile, for empty cells and for cells off the board', () => {
    for (const [a, b] of [
      [0, 0],
      [1, 2],
      [0, 9],
      [-1, -2],
      [0.5, 3],
    ]) {
      // prettier-ignore
      assert.equal(findLink(boardOf('1..1'), a, b), null);
    }
  });

  it('refuses what is not a board', () => {
    for (const board of [
      null,
      {},
      { width: 2, height: 2, cells: [1, 1] },
      { width: -1, height: -2, cells: [1, 1] },
    ]) {
      assertRefused(() => findLink(board, 0, 1), 'bad-board');
      assertRefused(() => listMoves(board), 'bad-board');
    }
  });
});
