import { dsvFormat } from 'd3-dsv';

export type PastedPairs = { pairs: string[][] } | { badRow: number; columns: number };

/** Spreadsheets paste with tabs. Someone typing a list is more likely to use one of the others. */
const SEPARATORS = ['\t', ';', ',', '，', '；', '='];

function rowsOf(text: string, separator: string): string[][] {
  return dsvFormat(separator)
    .parseRows(text)
    .map((cells) => cells.map((cell) => cell.trim()).filter(Boolean));
}

/** Reads two columns. Empty rows and columns are passed over. */
export function readPairs(text: string): PastedPairs {
  const pairsIn = (rows: string[][]) => rows.filter(({ length }) => length === 2).length;
  const readings = (text.includes('\t') ? ['\t'] : SEPARATORS).map((separator) =>
    rowsOf(text, separator),
  );
  const rows = readings.reduce((best, reading) =>
    pairsIn(reading) > pairsIn(best) ? reading : best,
  );
  const bad = rows.findIndex(({ length }) => length !== 0 && length !== 2);
  return bad < 0
    ? { pairs: rows.filter(({ length }) => length > 0) }
    : { badRow: bad + 1, columns: rows[bad]?.length ?? 0 };
}
