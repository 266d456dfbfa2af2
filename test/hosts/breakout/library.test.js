import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { mergeLevels } from '../../../components/breakout/editor/merge.ts';
import { GamePage } from '../../support/game-page.js';
import {
  catchDownloads,
  importFile,
  levelsIn,
  open,
  openEditor,
  paint,
  written,
} from './editor-support.js';

/** The editor in a second tab of the same browser. */
async function openSecondTab({ page }, prepare = () => undefined) {
  const tab = await page.browserContext().newPage();
  await tab.setViewport(page.viewport());
  await tab.evaluateOnNewDocument(catchDownloads);
  await tab.evaluateOnNewDocument(prepare);
  await tab.goto(page.url());
  return openEditor(await new GamePage(tab, 'breakout').ready());
}

/** Waits until the text of the stored levels has all these in it. */
function untilStored(game, ...parts) {
  return game.until(async (_element, parts) => {
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('parlour'));
    const files = database.transaction('files').objectStore('files');
    const text = new TextDecoder().decode((await done(files.get(['breakout', 'levels'])))?.bytes);
    database.close();
    return parts.every((part) => text.includes(part));
  }, parts);
}

/** Runs in the page. Makes every tab wait for the stored files until `window.held` is false. */
async function holdFiles() {
  const request = indexedDB.open('parlour');
  await new Promise((resolve) => (request.onsuccess = resolve));
  const files = request.result.transaction('files', 'readwrite').objectStore('files');
  const hold = () => window.held && (files.count().onsuccess = hold);
  window.held = true;
  hold();
}

const firstRows = async (game) => (await levelsIn(game)).map(({ bricks }) => bricks[0]);

describe('the player’s own levels', () => {
  it('show in one tab what is painted in another', async (context) => {
    const first = await open(context);
    const second = await openSecondTab(first);
    await paint(second, 0, 0);
    await first.page.bringToFront();
    await first.find('.sheet .gleam');
    await paint(first, 1, 0);
    assert.deepEqual(await levelsIn(first), [{ name: '', bricks: ['rr............'] }]);
  });

  it('keep both versions of a level that a tab changed without hearing of the other', async (context) => {
    const first = await open(context);
    await importFile(first, written('two.json', '[{ "bricks": ["g"] }, { "bricks": ["b"] }]'));
    await untilStored(first, '"g"');
    const deaf = await openSecondTab(first, () => {
      Object.defineProperty(BroadcastChannel.prototype, 'onmessage', {
        value: null,
        writable: true,
      });
    });
    await paint(first, 1, 0);
    await untilStored(first, 'gr.');
    await paint(deaf, 2, 0);
    await untilStored(deaf, 'g.r');
    await deaf.press('Undo');
    assert.deepEqual(
      (await levelsIn(await openEditor(await deaf.reload()))).map(({ bricks }) => bricks[0]),
      ['g.r...........', 'b', 'gr............'],
    );
  });

  it('keep the work of two tabs that store at the same moment', async (context) => {
    const first = await open(context);
    const second = await openSecondTab(first);
    await second.page.evaluate(holdFiles);
    await paint(first, 0, 0);
    await paint(second, 1, 0);
    await second.page.evaluate(() => (window.held = false));
    await untilStored(second, '"r.............', '".r............');
    assert.deepEqual((await firstRows(await openEditor(await second.reload()))).sort(), [
      '.r............',
      'r.............',
    ]);
  });

  it('outlast storage that fails for a while', async (context) => {
    const game = await open(context);
    await importFile(game, written('two.json', '[{ "bricks": ["g"] }, { "bricks": ["b"] }]'));
    await untilStored(game, '"g"');
    await game.page.evaluate(() => {
      const { transaction } = IDBDatabase.prototype;
      window.mend = () => (IDBDatabase.prototype.transaction = transaction);
      IDBDatabase.prototype.transaction = () => {
        throw new DOMException('The connection was lost.', 'UnknownError');
      };
    });
    await paint(game, 1, 0);
    await game.find('.notice.error');
    assert.deepEqual(await firstRows(game), ['gr............', 'b']);
    await game.page.evaluate(() => void window.mend());
    await paint(game, 2, 0);
    await untilStored(game, 'grr');
    assert.deepEqual(await firstRows(await openEditor(await game.reload())), [
      'grr...........',
      'b',
    ]);
  });

  it('last for the visit under no-save', async (context) => {
    const game = await open(context, { attributes: 'no-save' });
    await paint(game, 0, 0);
    await game.press('Close');
    assert.deepEqual(await firstRows(await openEditor(game)), ['r.............']);
  });

  it('are offered for export if they cannot be read, even after new ones are made', async (context) => {
    const game = await open(context);
    const newer = '{ "version": 2, "levels": [] }';
    await game.page.evaluate(async (text) => {
      const done = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const [{ name }] = await indexedDB.databases();
      const files = (await done(indexedDB.open(name)))
        .transaction('files', 'readwrite')
        .objectStore('files');
      const { buffer: bytes } = new TextEncoder().encode(text);
      await done(files.put({ game: 'breakout', name: 'levels', fileName: 'mine.json', bytes }));
    }, newer);
    await game.press('Close');
    await openEditor(game);
    await paint(game, 0, 0);
    await untilStored(game, 'r...');
    await openEditor(await game.reload());
    await game.find('.notice', 'have been kept');
    await game.click('.notice button', 'Export');
    assert.equal(await game.page.evaluate(() => window.download.text()), newer);
  });
});

describe('merging two tabs’ levels', () => {
  const levels = (names) => Array.from(names, (name) => ({ name, bricks: ['r'] }));
  for (const [situation, base, ours, theirs, merged] of [
    ['each changed a different level', 'ab', 'Ab', 'aB', 'AB'],
    ['both changed the same level', 'ab', 'Xb', 'Yb', 'XbY'],
    ['they deleted a level', 'ab', 'abc', 'a', 'ac'],
    ['they deleted a level that we changed', 'ab', 'aB', 'a', 'aB'],
    ['they copied a level', 'a', 'ab', 'aa', 'aba'],
    ['both deleted one of two copies', 'aa', 'a', 'a', 'a'],
    ['both made the same change', 'a', 'ab', 'ab', 'ab'],
  ]) {
    it(`gives ${merged} where ${situation}`, () => {
      assert.deepEqual(mergeLevels(levels(base), levels(ours), levels(theirs)), levels(merged));
    });
  }
});
