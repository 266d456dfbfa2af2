import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before } from 'node:test';
import { parseLevels } from '../../../workers/breakout/rules/index.ts';
import { launchChromium } from '../../support/game-page.js';
import { openBreakout, placeIn } from './support.js';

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

export async function open(context, options) {
  const usual = { attributes: 'seed="editor"', width: 900, height: 700, before: catchDownloads };
  const game = await openBreakout(browser, { ...usual, ...options });
  context.after(() => game.close());
  return openEditor(game);
}

export function written(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

/** Runs in the page, and keeps hold of whatever is downloaded. */
export function catchDownloads() {
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) => createObjectURL((window.download = blob));
  HTMLAnchorElement.prototype.click = () => undefined;
}

export async function openEditor(game) {
  await game.press('Menu');
  await game.press('Level editor');
  await game.find('.sheet');
  return game;
}

export async function exported(game) {
  await game.press('Export');
  return game.page.evaluate(() => window.download.text());
}

export async function importFile(game, path) {
  const [chooser] = await Promise.all([game.page.waitForFileChooser(), game.press('Import')]);
  await chooser.accept([path]);
}

export async function paint(game, column, row) {
  await game.page.bringToFront();
  await game.page.mouse.click(...(await cell(game, column, row)));
}

export const cell = (game, column, row) =>
  placeIn(game, '.sheet', (column + 0.5) / 14, (row + 0.5) / 18);
export const levelsIn = async (game) => parseLevels(await exported(game)).levels;
