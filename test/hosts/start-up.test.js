import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { runInNewContext } from 'node:vm';
import { withoutFields } from '../../tools/build/fields.ts';
import { withPlainQuotes } from '../../tools/build/quotes.ts';
import { launchChromium, openGame } from '../support/game-page.js';
import { GAMES, PEOPLE_ONLY } from '../support/games.js';

let browser;
before(async () => (browser = await launchChromium()));
after(() => browser.close());

async function open(test, game, options) {
  const opened = await openGame(browser, game, { attributes: PEOPLE_ONLY[game], ...options });
  test.after(() => opened.close());
  return opened;
}

/** Runs in the page. What differs on a new element between `ready` and the coming of its picture. */
async function changesAfterReady(first, attributes) {
  const element = Object.assign(document.createElement(first.localName), attributes);
  first.replaceWith(element);
  await element.ready;
  const root = element.shadowRoot;
  const nodes = [...root.querySelectorAll('*')];
  const look = () =>
    nodes.flatMap((node) => {
      const style = getComputedStyle(node);
      return [...style].map(
        (name) => `${node.localName}.${node.classList} ${name}: ${style.getPropertyValue(name)}`,
      );
    });
  const atReady = new Set(look());
  const sheets = root.adoptedStyleSheets.length;
  const playShown = root.querySelector('[data-main]').checkVisibility();
  while (!root.querySelector('.cover-art > *')) await new Promise(requestAnimationFrame);
  return {
    playShown,
    stylesFollowed: root.adoptedStyleSheets.length > sheets,
    // The picture's own box is a grid, which has no tracks while it is empty.
    changed: look().filter((line) => !atReady.has(line) && !/cover-art grid-template/.test(line)),
  };
}

for (const game of GAMES) {
  it(`${game}'s first screen stays as it is when the rest of its styles follow`, async (test) => {
    const opened = await open(test, game);
    for (const [width, height, attributes] of [
      [1280, 800, { lang: 'en', theme: 'light' }],
      [360, 640, { lang: 'zh', theme: 'dark' }],
      [844, 390, { lang: 'en', theme: 'dark' }],
    ]) {
      await opened.page.setViewport({ width, height });
      assert.deepEqual(await opened.evaluate(changesAfterReady, attributes), {
        playShown: true,
        stylesFollowed: true,
        changed: [],
      });
    }
  });
}

/** Runs in the page. Notes each request for a database, with whether Play was on show. */
function noteRequests() {
  window.requests = [];
  for (const name of ['open', 'databases']) {
    const request = IDBFactory.prototype[name];
    IDBFactory.prototype[name] = function (...args) {
      const play = document.body.lastElementChild.shadowRoot.querySelector('[data-main]');
      window.requests.push({ name, shown: play?.checkVisibility() ?? false });
      return request.apply(this, args);
    };
  }
}

for (const game of GAMES.filter((name) => name !== 'greed')) {
  it(`${game} reads the player's kept files only after its first screen`, async (test) => {
    const opened = await open(test, game, { before: noteRequests });
    await opened.until(() => window.requests.length > 1);
    assert.deepEqual(await opened.evaluate(() => window.requests), [
      { name: 'databases', shown: false },
      { name: 'open', shown: true },
    ]);
  });
}

it('lists the databases once for elements that start together', async (test) => {
  const opened = await open(test, 'greed', { before: noteRequests });
  const requests = await opened.evaluate(async (first) => {
    window.requests = [];
    const others = [1, 2, 3].map(() => document.createElement(first.localName));
    first.after(...others);
    await Promise.all(others.map(({ ready }) => ready));
    return window.requests.map(({ name }) => name);
  });
  assert.deepEqual(requests, ['databases']);
});

it('puts its first screen on the page whole, and only when it is ready', async (test) => {
  const opened = await open(test, 'greed');
  const arrivals = await opened.evaluate(async (first) => {
    const element = document.createElement(first.localName);
    first.replaceWith(element);
    const root = element.shadowRoot;
    const playShown = [];
    new MutationObserver(() =>
      playShown.push(root.querySelector('[data-main]')?.checkVisibility() ?? false),
    ).observe(root, { childList: true });
    await element.ready;
    return playShown;
  });
  assert.deepEqual(arrivals, [true]);
});

it('keeps a style sheet that the site gave it before its own had come', async (test) => {
  const opened = await open(test, 'greed');
  const padding = await opened.evaluate(async (first) => {
    const element = document.createElement(first.localName);
    first.replaceWith(element);
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('.toolbar { padding-left: 33px }');
    element.shadowRoot.adoptedStyleSheets.push(sheet);
    await element.newGame();
    return getComputedStyle(element.shadowRoot.querySelector('.toolbar')).paddingLeft;
  });
  assert.equal(padding, '33px');
});

describe('a stored game resumes where the list of databases', () => {
  for (const [fault, before] of Object.entries({
    'is not offered': () => delete IDBFactory.prototype.databases,
    'is refused': () => (IDBFactory.prototype.databases = () => Promise.reject(new Error('No'))),
    'never comes': () => (IDBFactory.prototype.databases = () => new Promise(() => undefined)),
  })) {
    it(fault, async (test) => {
      const opened = await open(test, 'greed', { before });
      await opened.evaluate((element) => element.newGame());
      const save = await opened.evaluate((element) => element.exportSave());
      await opened.reload();
      assert.equal(await opened.evaluate((element) => element.exportSave()), save);
    });
  }
});

it("changes the marks round a script's strings only where they mean the same", () => {
  const code =
    '[`棋 😀`,`a"b`,`a"\'b`,`\\`\\${x}\\n`,`a\nb`,`${`in`}`,String.raw`\\n`,``].join("|")';
  const changed = withPlainQuotes(code);
  assert.equal(
    changed,
    '["棋 😀",\'a"b\',`a"\'b`,"\\`\\${x}\\n",`a\nb`,`${"in"}`,String.raw`\\n`,""].join("|")',
  );
  assert.equal(runInNewContext(changed), runInNewContext(code));
});

describe("a script's class fields", () => {
  it('move into the constructor, in their order and apart from public names', async () => {
    const source = `const step = 1;
    class Tally {
      count = '棋 #count';
      #count = step;
      #unset: number | undefined;
      readonly add = (): number => (this.#count += this.#step);
      readonly first = this.add();
      constructor(readonly step: number) {}
      get #step(): number { return this.#unset ?? 2; }
    }
    const tally = new Tally(5);
    [tally.count, tally.first, tally.add(), tally.step].join();`;
    const changed = await withoutFields(source, 'tally.ts');
    assert.match(changed, /class Tally {\s*constructor/);
    assert.equal(runInNewContext(changed), '棋 #count,3,5,5');
  });

  it('stay private in a subclass', async () => {
    const source = 'class Game extends HTMLElement { #shell = 1; }';
    assert.equal(await withoutFields(source, 'game.ts'), source);
  });

  it('cannot be tested for with "in", which would change its meaning', async () => {
    const source = 'class Own { #mark = 1; owns(other: object) { return #mark in other; } }';
    await assert.rejects(withoutFields(source, 'own.ts'), /own\.ts: "#mark in"/);
  });
});
