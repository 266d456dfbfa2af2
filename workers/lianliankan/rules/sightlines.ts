import type { Board } from '../contract.js';

/** With a cell outside at each end and a wall beyond, this fills the 31 bits of a positive mask. */
export const LONGEST_SIDE = 28;

/** The cells of a line that the tile at `bit` can travel to, its own included. */
function reach(line: number, bit: number): number {
  const after = line & -(bit << 1);
  return (after & -after) - (1 << (32 - Math.clz32(line & (bit - 1))));
}

/** Whether any of the `candidates` among `lines` is empty between two bits. */
function hasCrossing(lines: Int32Array, candidates: number, one: number, other: number): boolean {
  const between = one === other ? 0 : Math.max(one, other) - 2 * Math.min(one, other);
  for (let left = candidates; left !== 0; left &= left - 1) {
    if (((lines[31 - Math.clz32(left & -left)] as number) & between) === 0) return true;
  }
  return false;
}

/**
 * Tells quickly whether a line joins two tiles, whatever their faces. Each row and column is a bit
 * mask of its tiles, in which bit 0 is the cell outside the board. Two tiles join if both can
 * travel to one row, or to one column, that is empty between them.
 *
 * Allocating costs more than reading a board, so one instance is meant to read many in turn.
 */
export class Sightlines {
  readonly #rows = new Int32Array(LONGEST_SIDE + 2);
  readonly #columns = new Int32Array(LONGEST_SIDE + 2);
  /** By cell: the bits of its column and row, and the columns and rows that its tile can reach. */
  readonly #column = new Int32Array(LONGEST_SIDE ** 2);
  readonly #row = new Int32Array(LONGEST_SIDE ** 2);
  readonly #across = new Int32Array(LONGEST_SIDE ** 2);
  readonly #along = new Int32Array(LONGEST_SIDE ** 2);

  read({ width, height, cells }: Board): this {
    const rows = this.#rows.fill(4 << width);
    const columns = this.#columns.fill(4 << height);
    for (let y = 1, cell = 0; y <= height; y++) {
      for (let x = 1; x <= width; x++, cell++) {
        if (!cells[cell]) continue;
        (rows[y] as number) |= 1 << x;
        (columns[x] as number) |= 1 << y;
      }
    }
    for (let y = 1, cell = 0; y <= height; y++) {
      for (let x = 1; x <= width; x++, cell++) {
        if (!cells[cell]) continue;
        this.#column[cell] = 1 << x;
        this.#row[cell] = 1 << y;
        this.#across[cell] = reach(rows[y] as number, 1 << x);
        this.#along[cell] = reach(columns[x] as number, 1 << y);
      }
    }
    return this;
  }

  /** Both cells must hold tiles. */
  joins(a: number, b: number): boolean {
    const rows = (this.#along[a] as number) & (this.#along[b] as number);
    const columns = (this.#across[a] as number) & (this.#across[b] as number);
    return (
      (rows !== 0 &&
        hasCrossing(this.#rows, rows, this.#column[a] as number, this.#column[b] as number)) ||
      (columns !== 0 &&
        hasCrossing(this.#columns, columns, this.#row[a] as number, this.#row[b] as number))
    );
  }
}
