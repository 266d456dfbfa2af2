/** Rule 34: a board as a spreadsheet. */
import { dsvFormat } from 'd3-dsv';
import type { Board, BoardSquare } from '../../contract.js';
import { readBoard } from './parse.js';
import { COLUMNS, guardFormula, headingOf, RENT_COLUMNS, type Column } from './words.js';
import { WORLD } from './world.js';

/** Without it, Excel takes UTF-8 for the local code page and garbles the Chinese names. */
const BYTE_ORDER_MARK = '\ufeff';

type Cells = Partial<Record<Column, string | number>>;

function cellsOf({ name, group, rents = [], mortgaged, ...plain }: BoardSquare): Cells {
  return {
    ...plain,
    ...Object.fromEntries(RENT_COLUMNS.map((column, level) => [column, rents[level]])),
    name: guardFormula(name.en),
    nameZh: guardFormula(name.zh),
    colour: group,
    mortgaged: mortgaged ? 'yes' : undefined,
  };
}

/** CSV with one header row, which `parseBoard` reads back as the same board. */
export function formatBoard(board?: Board | null): string {
  const columns = Object.keys(COLUMNS) as Column[];
  const rows = readBoard(board ?? WORLD).squares.map((square, number) => {
    const cells = { ...cellsOf(square), number };
    return columns.map((column) => String(cells[column] ?? ''));
  });
  return `${BYTE_ORDER_MARK}${dsvFormat(',').formatRows([columns.map(headingOf), ...rows])}\n`;
}
