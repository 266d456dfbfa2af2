import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { parseLevels } from '../../../workers/breakout/rules/index.ts';
import { GamePage, launchChromium } from '../../support/game-page.js';
import { keepBallUp, openBreakout, placeIn } from './support.js';

const LBREAKOUT_SET = resolve('test/fixtures/breakout/lbreakout-set');

let browser;
let folder;
before(async () => {
  browser = await launchChromium();
  folder = mkdtempSync(join(tmpdir(), 'breakout-'));
});
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** Runs in the page, and keeps hold of whatever is downloaded. */
function catchDownloads() {
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) => createObjectURL((window.download = blob));
  HTMLAnchorElement.prototype.click = () => undefined;
}

async function openEditor(game) {
  await game.press('Menu');
  await game.press('Level editor');
  await game.find('.sheet');
  return game;
}

async function open(context) {
  const options = { attributes: 'seed="editor"', width: 900, height: 700, before: catchDownloads };
  const game = await openBreakout(browser, options);
  context.after(() => game.close());
  return openEditor(game);
}

async function exported(game) {
  await game.press('Export');
  return game.page.evaluate(() => window.download.text());
}

async function importFile(game, path) {
  const [chooser] = await Promise.all([game.page.waitForFileChooser(), game.press('Import')]);
  await chooser.accept([path]);
}

function written(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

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

async function paint(game, column, row) {
  await game.page.bringToFront();
  await game.page.mouse.click(...(await cell(game, column, row)));
}

const cell = (game, column, row) => placeIn(game, '.sheet', (column + 0.5) / 14, (row + 0.5) / 18);
const levelsIn = async (game) => parseLevels(await exported(game)).levels;

describe('the level editor', () => {
  it('makes a level that is exported, imported elsewhere and played to a win', async (context) => {
    const maker = await open(context);
    const { mouse } = maker.page;
    await maker.click('[title="Explosive"]');
    await mouse.move(...(await cell(maker, 0, 17)));
    await mouse.down();
    await mouse.move(...(await cell(maker, 13, 17)));
    await mouse.up();
    await mouse.click(...(await cell(maker, 13, 17)), { button: 'right' });
    await maker.press('Power-ups');
    await maker.click('[title="Laser"]');
    await mouse.click(...(await cell(maker, 2, 17)));
    await (await maker.find('.details input')).type('A fuse');
    const file = await exported(maker);
    const [{ name, bricks, bonuses }] = parseLevels(file).levels;
    assert.deepEqual(
      [name, bricks[17], bonuses[17]],
      ['A fuse', '*************.', '..p...........'],
    );

    const player = await open(context);
    await importFile(player, written('mine.json', file));
    await player.find('.notice', '1 level imported');
    await player.press('Try');
    await player.until(({ view }) => view?.levelName === 'A fuse');
    await keepBallUp(player);
    await player.find('.closing', 'You win!');
    assert.equal((await player.view()).score, 2 ** 13 - 1);
    await player.press('Back to the editor');
    assert.equal(await exported(player), file);
  });

  it('paints by keys, says what is under its cursor, and undoes', async (context) => {
    const game = await open(context);
    await (await game.find('.sheet')).focus();
    for (const key of [
      'Space',
      'ArrowRight',
      'Space',
      'ArrowUp',
      'Enter',
      'ArrowDown',
      'Delete',
      'ArrowLeft',
    ]) {
      await game.page.keyboard.press(key);
    }
    assert.match(await game.text('[role=log]'), /Row 5, column 7: Red$/);
    assert.deepEqual((await levelsIn(game))[0].bricks.slice(3), [
      '.......r......',
      '......r.......',
    ]);
    await game.press('Delete this level');
    await game.press('Undo');
    await game.press('Undo');
    assert.equal((await levelsIn(game))[0].bricks[4], '......rr......');
  });

  it('adds an LBreakout set, refuses a broken one by its line, and keeps the levels over a reload', async (context) => {
    const game = await open(context);
    await game.page.mouse.click(...(await cell(game, 0, 0)));
    await importFile(game, LBREAKOUT_SET);
    await game.find('.dialog', 'Walls seal some bricks off, so you may have to skip (level 3)');
    await game.assertAccessible('the report of an import');
    await game.press('Back to the editor');
    const levels = await levelsIn(game);
    assert.deepEqual(
      levels.map(({ name }) => name),
      ['', 'Every brick', 'Bricks:', ''],
    );

    const broken = readFileSync(LBREAKOUT_SET, 'latin1').replace('Bonus:', 'Bones:');
    await importFile(game, written('broken', broken));
    await game.find('.notice.error', 'Line 24');
    assert.deepEqual(await levelsIn(game), levels);

    await openEditor(await game.reload());
    assert.deepEqual(await levelsIn(game), levels);
    await game.press('Close');
    await game.press('Options');
    await (await game.find('select', 'My own')).select('My own (4)');
    await (await game.find('select', 'Every brick')).select('2. Every brick');
    await game.press('Play');
    await game.until(({ view }) => view?.levelName === 'Every brick' && view.levelCount === 4);
    await game.press('Skip this level');
    await game.until(({ view }) => view.level === 3);
  });

  it('shows in one tab what is painted in another', async (context) => {
    const first = await open(context);
    const second = await openSecondTab(first);
    await paint(second, 0, 0);
    await first.page.bringToFront();
    await first.find('.sheet .gleam');
    await paint(first, 1, 0);
    assert.deepEqual(await levelsIn(first), [{ name: '', bricks: ['rr............'] }]);
  });

  it('keeps both versions of a level that a tab changed without hearing of the other', async (context) => {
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

  it('does not start the built-in levels from a number that only the player’s set has', async (context) => {
    const game = await open(context);
    await importFile(game, written('long.json', JSON.stringify(Array(12).fill({ bricks: ['r'] }))));
    await game.find('.notice', '12 levels imported');
    await game.press('Close');
    await game.press('Options');
    await (await game.find('select', 'My own')).select('My own (12)');
    await (await game.find('select', '101112')).select('12');
    await game.press('Play');
    await game.until(({ view }) => view?.level === 12);
    await game.evaluate((element) => element.exportSave());
    await game.reload();
    await game.press('Menu');
    await game.press('New game');
    await game.press('Play');
    await game.until(({ view }) => view.levelName === 'Sunrise');
  });

  it('offers stored levels that it cannot read for export, even after new ones are made', async (context) => {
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
