import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { shortcode } from '../../demo/arcade/builder/snippets.ts';
import { examples } from '../support/examples.js';
import { GamePage, launchChromium } from '../support/game-page.js';
import { GAMES, PROBE } from '../support/games.js';
import { AUTHOR, startWordPress } from '../support/wordpress.js';

let browser;
let blog;
before(async () => ([browser, blog] = await Promise.all([launchChromium(), startWordPress()])));
after(() => Promise.all([browser.close(), blog?.close()]));

async function visit(test, url, game) {
  const context = await browser.createBrowserContext();
  const opened = new GamePage(await context.newPage(), game, () => context.close());
  test.after(() => opened.close());
  await opened.page.setViewport({ width: 1600, height: 900 });
  await opened.page.evaluateOnNewDocument(PROBE);
  await opened.page.goto(url);
  return opened;
}

async function play(opened) {
  const { moved, alert, runsIn } = await opened.evaluate((element) => window.probe.play(element));
  assert.deepEqual([moved, alert, runsIn], [true, '', 'worker']);
  await opened.evaluate((element) => element.pause());
  return opened.evaluate((element) => element.exportSave());
}

const scriptsOn = async (url) =>
  [...(await (await fetch(url)).text()).matchAll(/games\/(\w+)\.js/g)].map(([, game]) => game);

describe('the shortcode, in an Author’s post', () => {
  it('is played, reloaded and resumed by a visitor, apart from the same game in another post', async (test) => {
    const [content] = examples('docs/embedding.md', 'WordPress');
    const [first, second] = [blog.publish(content), blog.publish(content)];
    const opened = await visit(test, first, 'greed');
    const save = await play(opened);
    assert.equal(JSON.parse(save).options.target, 5000);
    assert.equal(await (await opened.reload()).evaluate((element) => element.exportSave()), save);
    await opened.page.goto(second);
    assert.equal(await (await opened.ready()).view(), null);
  });

  it('loads a script only where its game is', async () => {
    assert.deepEqual(await scriptsOn(blog.publish('No game here.')), []);
    for (const game of GAMES)
      assert.deepEqual(
        await scriptsOn(blog.publish(`[parlour game="${game}"] [parlour game="${game}"]`)),
        [game],
      );
  });

  it('carries the builder’s pairs unchanged', async (test) => {
    const pairs = [
      ['cat', '猫'],
      ['it\'s "so"', '</script>'],
      ['a &amp; b', '[100%]'],
      ['a -- b...', 'c\\d'],
    ];
    const code = shortcode({
      game: 'lianliankan',
      attributes: { pairs: JSON.stringify(pairs), locked: '' },
      colours: { accent: '#3355ff' },
    });
    const opened = await visit(test, blog.publish(code), 'lianliankan');
    assert.deepEqual(JSON.parse(await play(opened)).options.pairs, pairs);
    assert.deepEqual(
      await opened.evaluate((element) => [
        element.locked,
        element.style.getPropertyValue('--parlour-accent'),
      ]),
      [true, '#3355ff'],
    );
  });

  it('escapes every attribute, and drops those that it does not know', async (test) => {
    const name = '"><img src=x onerror=alert(1)>';
    const content = `[parlour game="greed" players="${encodeURIComponent(name)}, Bo" onclick="alert(1)" accent="red; position: fixed"]
      [parlour game="%3Cimg src=x onerror=alert(1)%3E"]`;
    const opened = await visit(test, blog.publish(content), 'greed');
    assert.equal(JSON.parse(await play(opened)).options.players[0].name, name);
    assert.deepEqual(await opened.evaluate((element) => element.getAttributeNames()), [
      'players',
      'save-key',
    ]);
    assert.equal(await opened.page.$('img[onerror]'), null);
    assert.match(
      await opened.page.$eval('[role=alert]', ({ textContent }) => textContent),
      /no game called “<img/,
    );
  });
});

describe('the block', () => {
  it('is added, set up and published in the editor, and then plays', async (test) => {
    const { page } = await visit(
      test,
      `${blog.origin}/wp-login.php?redirect_to=/wp-admin/post-new.php`,
      'tycoon',
    );
    await page.$eval(
      '#loginform',
      (form, { login, password }) =>
        Object.assign(form.log, { value: login }) && Object.assign(form.pwd, { value: password }),
      AUTHOR,
    );
    await Promise.all([page.waitForNavigation(), page.click('#wp-submit')]);
    await page.locator('.components-modal__header button').click();
    await page.locator('.edit-post-header-toolbar__inserter-toggle').click();
    await page.locator('.block-editor-inserter__search input').fill('Parlour');
    await page.locator('.editor-block-list-item-parlour-game').click();
    await page.waitForSelector('greed-game >>> [data-main]');
    await page.locator('.edit-post-header-toolbar__inserter-toggle').click();

    const control = async (label) =>
      (
        await page.waitForSelector(`.block-editor-block-inspector label::-p-text(${label})`)
      ).evaluateHandle((node) => node.control);
    await (await control('Game')).select('tycoon');
    await page.waitForSelector('tycoon-game >>> [data-main]');
    await (await control('Mode')).select('quick');
    await (await control('Players')).type('Ann & Al, Bo');
    await page.locator('.editor-post-publish-panel__toggle').click();
    await page.locator('.editor-post-publish-panel .editor-post-publish-button').click();
    const url = await (
      await page.waitForSelector('.post-publish-panel__postpublish-header a')
    ).evaluate(({ href }) => href);

    const { options } = JSON.parse(await play(await visit(test, url, 'tycoon')));
    assert.deepEqual(
      [options.mode, options.players.map(({ name }) => name)],
      ['quick', ['Ann & Al', 'Bo']],
    );
  });
});
