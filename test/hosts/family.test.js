import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { launchChromium, openGame } from '../support/game-page.js';
import { GAMES, PEOPLE_ONLY, PROBE } from '../support/games.js';

/** The last is the one before it at 200% zoom. */
const SIZES = [
  [320, 568],
  [360, 640],
  [844, 390],
  [650, 560],
  [1280, 800],
  [640, 400],
];

const SMALL_PHONES = [
  [320, 480],
  [320, 520],
  [320, 568],
  [640, 360],
  [640, 410],
];

let browser;
before(async () => (browser = await launchChromium()));
after(() => browser.close());

async function open(test, game, options) {
  const opened = await openGame(browser, game, {
    attributes: PEOPLE_ONLY[game],
    reducedMotion: true,
    ...options,
  });
  test.after(() => opened.close());
  return opened;
}

/** Runs in the page. */
async function layout(element) {
  await element.updateComplete;
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  const isInWindow = (node) => {
    const { left, top, right, bottom } = node.getBoundingClientRect();
    return right > left && left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
  };
  const controls = [
    ...element.shadowRoot.querySelectorAll('.toolbar button, .button.primary'),
  ].filter((node) => node.checkVisibility());
  return {
    scrolls:
      document.documentElement.scrollWidth > innerWidth ||
      document.documentElement.scrollHeight > innerHeight,
    offScreen: controls.filter((node) => !isInWindow(node)).map((node) => node.outerHTML),
    tooSmall: controls
      .filter((node) => Math.min(node.offsetWidth, node.offsetHeight) < 44)
      .map((node) => node.outerHTML),
  };
}

for (const game of GAMES) {
  describe(`${game}, as one of the family`, () => {
    it('fits every size in both languages, before and during play', async (test) => {
      const opened = await open(test, game);
      for (const screen of ['first screen', 'table']) {
        if (screen === 'table') await opened.evaluate((element) => element.newGame());
        for (const [width, height] of SIZES) {
          await opened.page.setViewport({ width, height });
          for (const lang of ['en', 'zh']) {
            await opened.evaluate((element, lang) => (element.lang = lang), lang);
            assert.deepEqual(
              await opened.evaluate(layout),
              { scrolls: false, offScreen: [], tooSmall: [] },
              `${screen}, ${width} × ${height}, ${lang}`,
            );
          }
        }
      }
    });

    it('shows the way to the options on a small phone, however long the names', async (test) => {
      const names = 'Bartholomew the 3rd, Wilhelmina Smith, Maximiliana Jones, Christopher Robin';
      const attributes = PEOPLE_ONLY[game].includes('players') ? `players="${names}"` : '';
      const opened = await open(test, game, { attributes });
      for (const [width, height] of SMALL_PHONES) {
        await opened.page.setViewport({ width, height });
        const hidden = await opened.evaluate(({ shadowRoot }) => {
          const { scrollHeight, clientHeight } = shadowRoot.querySelector('.setup-choices');
          return scrollHeight - clientHeight;
        });
        assert.equal(hidden, 0, `${width} × ${height}`);
      }
    });

    it('has a Chinese message for every English one', async (test) => {
      const { en, zh } = await (
        await open(test, game)
      ).evaluate((element) => element.constructor.dictionaries);
      assert.deepEqual(Object.keys(zh).sort(), Object.keys(en).sort());
      const wordy = Object.keys(en).filter((key) =>
        /[a-z]{3,} [a-z]{3,}/.test(en[key].replace(/\{[^}]*\}/g, '')),
      );
      assert.deepEqual(
        wordy.filter((key) => !/\p{Script=Han}/u.test(zh[key])),
        [],
      );
    });

    it('animates nothing under reduced motion', async (test) => {
      const opened = await open(test, game);
      await opened.page.evaluate(PROBE);
      const animated = await opened.evaluate(async (element) => {
        const seen = new Set();
        const look = () => {
          for (const { effect } of element.shadowRoot.getAnimations()) seen.add(effect.target);
          requestAnimationFrame(look);
        };
        look();
        await element.newGame({ seed: 'still' });
        for (let move = 0; move < 4; move++) {
          await window.probe.move(element, 1);
          await window.probe.sleep(100);
        }
        return [...seen].map((node) => node.getAttribute('class'));
      });
      assert.deepEqual(animated, []);
    });

    it('takes a double tap on Resume as one', async (test) => {
      const opened = await open(test, game);
      await opened.evaluate(async (element) => {
        await element.newGame();
        await element.pause();
      });
      const resume = await opened.find('button', 'Resume');
      const errors = await opened.evaluate(async (element, resume) => {
        const codes = [];
        element.addEventListener('game-error', ({ detail }) => codes.push(detail.code));
        resume.click();
        resume.click();
        await element.exportSave();
        return codes;
      }, resume);
      assert.deepEqual(errors, []);
      assert.equal((await opened.view()).status, 'playing');
    });

    it('has nothing for axe to find in the shared dialogs and notices', async (test) => {
      const opened = await open(test, game, {
        width: 360,
        height: 640,
        dark: GAMES.indexOf(game) % 2 === 1,
      });
      await opened.evaluate(async (element) => {
        await element.newGame();
        await element.newGame();
        await element.pause();
      });
      await opened.assertAccessible('the pause screen');
      for (const item of ['Saved games', 'Statistics', 'Settings', 'Restart']) {
        await opened.press('Menu');
        if (item === 'Restart') await opened.assertAccessible('the menu');
        await opened.press(item);
        await opened.assertAccessible(item);
        await opened.press('Close');
      }
      await opened.evaluate((element) => (element.mode = 'unheard-of'));
      await opened.find('[role=alert]');
      await opened.assertAccessible('an error');
    });
  });
}
