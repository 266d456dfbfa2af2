import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { says, TOKYO, useTables } from './table.js';

const open = useTables();

/** Presses a button, and gives the text of the file that it saves. */
async function exported(game, button) {
  await game.page.evaluate(() => {
    const createObjectURL = URL.createObjectURL;
    URL.createObjectURL = (blob) => createObjectURL((window.saved = blob));
    HTMLAnchorElement.prototype.click = () => undefined;
  });
  await game.press(button);
  await game.page.waitForFunction(() => window.saved);
  return game.page.evaluate(() => window.saved.text());
}

test('an exported board is edited, imported, kept and played, and a wrong one loses nothing', async (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'tycoon-'));
  t.after(() => rmSync(folder, { recursive: true }));
  const game = await open(t, {}, { attributes: '' });
  const upload = async (name, text) => {
    writeFileSync(join(folder, name), text);
    await (await game.find('.board-files input')).uploadFile(join(folder, name));
  };

  await game.press('Players and options');
  const csv = await exported(game, 'Export');
  await upload('mine.csv', csv.replace('Tokyo', '<b>Leeds</b>'));
  await says(game, 'mine.csv', '.board-files');

  await upload('wrong.csv', csv.replace(/(Tokyo.*?),100,/, '$1,lots,'));
  await says(game, 'Row 8, column “price”: “lots” is not a whole number', '.board-files .problem');
  await says(game, 'mine.csv', '.board-files');
  await game.assertAccessible('a refused board');

  await game.reload();
  await game.press('Players and options');
  await says(game, 'mine.csv', '.board-files');
  await game.press('Play');
  await game.click('.square', '<b>Leeds</b>');
  await says(game, '<b>Leeds</b>', '.sheet');
  assert.equal((await game.view()).squares[TOKYO].name.en, '<b>Leeds</b>');

  await game.press('Menu');
  assert.match(await exported(game, 'Export the board'), /<b>Leeds<\/b>/);
});
