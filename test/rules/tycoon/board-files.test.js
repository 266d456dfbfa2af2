import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { createGame, formatBoard, parseBoard } from '../../../workers/tycoon/rules/index.ts';
import { assertRefused, playOn } from '../../support/properties.js';

const clean = formatBoard().slice(1);
const world = parseBoard(clean).board;
const grid = () =>
  clean
    .trimEnd()
    .split('\n')
    .map((line) => line.split(','));
const csv = (rows, delimiter = ',') => rows.map((row) => row.join(delimiter)).join('\n');

/** The default board with cells changed, each given as [square, heading, text]. */
function edited(...changes) {
  const rows = grid();
  for (const [square, heading, text] of changes) rows[square + 1][rows[0].indexOf(heading)] = text;
  return csv(rows);
}

describe('Tycoon: board files', () => {
  it('rule 34: the default board exports with one header row, and reads back as itself', () => {
    assert.equal(grid().length, 41);
    assert.deepEqual(parseBoard(formatBoard()).warnings, []);
    assert.deepEqual(createGame({ seed: 'a', board: world }).view, createGame({ seed: 'a' }).view);
    assert.deepEqual(parseBoard(JSON.stringify(world)), { board: world, warnings: [] });
  });

  it('rule 34: an export edited in a spreadsheet imports and plays', () => {
    const text = edited(
      [1, 'name', '"Hull, ""East"""'],
      [1, 'price', '"1,500"'],
      [1, 'colour', '#00AA88'],
      [3, 'colour', '#00aa88'],
      [1, 'owner', '1'],
      [3, 'owner', '1'],
      [3, 'level', '1'],
      [5, 'owner', '0'],
      [5, 'mortgaged', 'TRUE'],
    );
    const match = createGame({ board: parseBoard(text).board, seed: 'edited', maxRounds: 30 });
    const [, hull, , taipei, , railway] = match.view.squares;
    assert.deepEqual([hull.name.en, hull.price, hull.colour], ['Hull, "East"', 1500, '#00aa88']);
    assert.deepEqual([taipei.owner, taipei.rent, railway.mortgaged], [1, 20, true]);
    assert.equal(playOn(match).view.status, 'over');
    assert.deepEqual(createGame({ board: text }).options.board, match.options.board);
  });

  const [header, ...body] = grid();
  const variants = {
    'a byte order mark and CRLF': Buffer.from(`\ufeff${clean.replaceAll('\n', '\r\n')}`),
    'UTF-16 with tabs': Buffer.from(`\ufeff${csv(grid(), '\t')}`, 'utf16le'),
    'GBK, headed in Chinese': readFileSync('test/fixtures/tycoon/board-gbk.csv'),
    'semicolons under a sep line': `sep=;\n${csv(grid(), ';')}`,
    'a title and empty rows': csv([
      ['My board'],
      [],
      header,
      ...body.flatMap((row) => [row, ['', '']]),
    ]),
    'columns in another order and case': csv(
      [header.map((cell) => cell.toUpperCase()), ...body].map((row) => row.toReversed()),
    ),
    'stray spaces and quotes': csv(grid().map((row) => row.map((cell) => ` "${cell}" `))),
    'sorted rows, numbered from 1': csv([
      header,
      ...body.map(([number, ...rest]) => [+number + 1, ...rest]).reverse(),
    ]),
    'no numbers': csv(grid().map((row) => row.slice(1))),
    'a repeated header': csv([header, ...body.slice(0, 20), header, ...body.slice(20)]),
    'numbers as people type them': edited(
      [5, 'price', '$200'],
      [15, 'price', '２００'],
      [37, 'rent hotel', '1.500'],
      [4, 'tax percent', '10%'],
      [0, 'owner', '-'],
    ),
    'all the rents in one cell': csv(
      grid().map((row, line) => [
        ...row.slice(0, 7),
        line ? row.slice(7, 13).filter(Boolean).join('/') : 'Rents ($)',
        ...row.slice(13),
      ]),
    ),
    'JSON with other field names': readFileSync('test/fixtures/tycoon/printed-board.json'),
  };
  for (const [name, content] of Object.entries(variants)) {
    it(`reads the same board from ${name}`, () =>
      assert.deepEqual(parseBoard(content).board, world));
  }

  it('reads Windows-1252, and lets one name stand for both', () => {
    const rows = grid().map((row) => row.toSpliced(3, 1));
    const bytes = Buffer.from(csv(rows).replace('Montreal', 'Montréal'), 'latin1');
    assert.deepEqual(parseBoard(bytes).board.squares[39].name, { en: 'Montréal', zh: 'Montréal' });
    assert.equal(parseBoard(edited([1, 'name', ''])).board.squares[1].name.en, '格丁尼亚');
  });

  it('keeps a name that starts like a formula as text, and brings it back unchanged', () => {
    for (const en of ['=1+1', '+A1', '-x', '@SUM(A1)', "'=quoted", "'s-Hertogenbosch"]) {
      const board = structuredClone(world);
      board.squares[1].name.en = en;
      const text = formatBoard(board);
      assert.doesNotMatch(text, /,"?[=+\-@]/);
      assert.deepEqual(parseBoard(text).board, board);
    }
  });

  it('rule 34: a wrong cell is refused by row and column', () => {
    for (const [code, square, column, text] of [
      ['board-bad-number', 1, 'price', 'sixty'],
      ['board-bad-number', 1, 'price', '-60'],
      ['board-bad-number', 3, 'level', '6'],
      ['board-bad-number', 3, 'number', '77'],
      ['board-empty-cell', 9, 'rent 3', ''],
      ['board-bad-choice', 6, 'kind', 'castle'],
      ['board-bad-choice', 6, 'colour', 'tartan'],
      ['board-long-name', 8, 'name', 'x'.repeat(61)],
      ['board-repeated-number', 8, 'number', '6'],
      ['board-go', 20, 'kind', 'go'],
      ['board-cannot-own', 20, 'owner', '1'],
      ['board-cannot-build', 5, 'level', '1'],
      ['board-needs-owner', 5, 'mortgaged', 'yes'],
    ]) {
      const parse = () => parseBoard(edited([square, column, text]));
      assertRefused(parse, code);
      assert.throws(parse, new RegExp(`Row ${square + 2}, column “${column}”`));
    }
  });

  it('refuses a file that is no board, and names the cause', () => {
    const noDeeds = world.squares.map((square) =>
      square.rents ? { ...square, kind: 'chance' } : square,
    );
    for (const [code, content] of [
      ['board-extra-cells', edited([37, 'rent hotel', '1,500'])],
      ['board-size', csv(grid().slice(0, -1))],
      ['board-jail', edited([10, 'kind', 'chance'])],
      ['board-no-deeds', JSON.stringify(noDeeds)],
      ['board-no-header', csv(body)],
      ['board-missing-column', clean.replace('kind', 'sort')],
      ['board-missing-column', clean.replace('name,chinese name', 'a,b')],
      ['board-repeated-column', clean.replace('owner', 'Price')],
      ['board-not-a-list', '{"format":"parlour-save"}'],
      ['board-bad-number', JSON.stringify(world).replace('[2,10,', '[[2],{},')],
      ['bad-json', '{"squares":['],
      ['file-is-workbook', new Uint8Array([0x50, 0x4b, 3, 4, 20])],
      ['file-too-large', clean.repeat(500)],
      ['file-empty', ''],
    ]) {
      assertRefused(() => parseBoard(content), code);
    }
  });

  it('warns of what it leaves out or finds odd', () => {
    const text = edited([1, 'rent 2', '1'], [20, 'price', '500'], [39, 'colour', 'teal']);
    const { warnings } = parseBoard(`${text.replace('\n', ',notes\n')}\nThe end`);
    assert.deepEqual(
      warnings.map(({ code }) => code),
      ['unknown-column', 'skipped-row', 'falling-rent', 'unused-cell', 'lone-city', 'lone-city'],
    );
    assert.match(warnings[3].message, /^Row 22, column “price”/);
  });

  it('plays a board with no transports or utilities for its cards to find', () => {
    const squares = world.squares.map((square) =>
      ['transport', 'utility'].includes(square.kind)
        ? { kind: 'chance', name: square.name }
        : square,
    );
    const players = Array(4).fill({ bot: 'expert' });
    const match = createGame({ board: { squares }, players, seed: 'bare', maxRounds: 40 });
    assert.equal(playOn(match).view.status, 'over');
  });
});
