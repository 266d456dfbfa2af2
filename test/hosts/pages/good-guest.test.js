import assert from 'node:assert/strict';
import { it } from 'node:test';
import { GAMES, tag, TIMED } from '../../support/games.js';
import { inEachBrowser } from '../../support/tabs.js';

/** Runs in the page. Resolves once nothing has been scheduled, sent or animated for a whole second. */
async function fallsIdle() {
  const { probe, game } = window;
  for (let seconds = 0; seconds < 30; seconds++) {
    const before = probe.callbacks;
    await probe.sleep(1000);
    const animating = game.shadowRoot
      .getAnimations()
      .some(({ playState }) => playState === 'running');
    if (probe.callbacks === before && !animating) return true;
  }
  return false;
}

inEachBrowser('A good guest', (tab) => {
  async function open(game, attributes = '') {
    await tab.open(`<input id="above" autofocus><script src="/${game}.js"></script>${tag(game, `id="game" ${attributes}`)}
      <input id="below"><div style="height: 3000px"></div>`);
    await tab.run(async () => {
      await window.probe.ready(window.game);
      await window.probe.until(() => document.activeElement.id === 'above');
    });
  }
  const clickOn = async (selector) =>
    tab.click(await tab.run((selector) => window.probe.centre(window.game, selector), selector));
  const logLength = () => tab.run(async () => JSON.parse(await window.game.exportSave()).moves);

  for (const game of GAMES) {
    it(`${game} takes no focus, scroll, global, alert or service worker, and is silent until a gesture`, async () => {
      await open(game, 'autostart');
      const found = await tab.run(async () => {
        const { probe, game } = window;
        await probe.move(game);
        await game.importSave('nonsense').catch(() => {});
        await game.newGame();
        const globals = Object.getOwnPropertyNames(window).filter(
          (name) => !probe.globalsBefore.includes(name),
        );
        return {
          focus: document.activeElement.id,
          scroll: scrollY,
          audio: probe.audio.size,
          intrusions: probe.intrusions,
          globals: globals.filter((name) => !/^(game|above|below|__.*)$/.test(name)),
        };
      });
      assert.deepEqual(found, { focus: 'above', scroll: 0, audio: 0, intrusions: [], globals: [] });
      await clickOn('[aria-label="How to play"]');
      await tab.run(() => window.probe.until(() => window.probe.audio.size === 1));
    });

    it(`${game} takes keys only while focused, and only those it uses`, async () => {
      await open(game, `autostart ${game === 'lianliankan' ? 'mode="zen"' : ''}`);
      await tab.run(() => {
        window.heard = [];
        addEventListener(
          'keydown',
          ({ key, defaultPrevented }) => defaultPrevented || window.heard.push(key),
        );
      });
      for (const key of ['Space', 'r', 'Enter', 'ArrowDown']) await tab.key(key);
      assert.equal(await logLength(), 0);
      assert.equal(await tab.run(() => window.above.value), ' r');
      await tab.run(() => window.game.shadowRoot.querySelector('.frame').focus());
      for (const key of ['q', 'Escape']) await tab.key(key);
      assert.deepEqual((await tab.run(() => window.heard)).slice(0, 5), [
        ' ',
        'r',
        'Enter',
        'ArrowDown',
        'q',
      ]);
    });

    it(`${game} keeps its dialogs in its box, lets the focus out of them, and gives it back`, async () => {
      await open(game, 'autostart');
      await tab.run(() => window.game.shadowRoot.querySelector('[aria-label=Menu]').focus());
      await tab.key('Enter');
      const inside = await tab.run(async () => {
        const { game, probe } = window;
        const dialog = await probe.until(() => game.shadowRoot.querySelector('.dialog'));
        const [box, frame] = [
          dialog.parentElement.getBoundingClientRect(),
          game.getBoundingClientRect(),
        ];
        return [
          box.top >= frame.top,
          box.bottom <= frame.bottom,
          box.left >= frame.left,
          box.right <= frame.right,
          dialog.contains(game.shadowRoot.activeElement),
        ];
      });
      assert.deepEqual(inside, [true, true, true, true, true]);
      await tab.key('Escape');
      await tab.run(() =>
        window.probe.until(() => window.game.shadowRoot.activeElement?.ariaLabel === 'Menu'),
      );
      await tab.key('Enter');
      for (
        let presses = 0;
        presses < 20 && (await tab.run(() => document.activeElement.id)) === 'game';
        presses++
      )
        await tab.key('Tab');
      assert.equal(await tab.run(() => document.activeElement.id), 'below');
    });

    it(`${game} lets the page scroll`, async () => {
      await open(game, 'autostart');
      await clickOn('[part=title]');
      await tab.wheel(await tab.run(() => window.probe.centre(window.game, '.table')));
      await tab.run(() => window.probe.until(() => scrollY > 0));
    });

    it(`${game} uses no processor while nothing moves`, async () => {
      await open(game);
      assert.equal(await tab.run(fallsIdle), true, 'on the first screen');
      await tab.run(async (timed) => {
        await window.probe.play(window.game);
        if (timed) await window.game.pause();
      }, TIMED.includes(game));
      assert.equal(await tab.run(fallsIdle), true, 'in a game');
    });

    for (const [how, away] of [
      ['scrolled out of view', () => scrollTo(0, 3000)],
      [
        'hidden',
        () => {
          Object.defineProperty(document, 'visibilityState', { value: 'hidden' });
          document.dispatchEvent(new Event('visibilitychange'));
        },
      ],
    ]) {
      it(`${game} stops when ${how}`, async () => {
        await open(game, TIMED.includes(game) ? 'autostart' : 'autostart players="bot, bot"');
        if (TIMED.includes(game)) await tab.run(() => window.probe.move(window.game));
        else
          await tab.run(
            () =>
              new Promise((resolve) =>
                window.game.addEventListener('game-change', () => resolve()),
              ),
          );
        await tab.run(away);
        assert.equal(await tab.run(fallsIdle), true);
        assert.equal(
          await tab.run(() => window.game.view.status),
          TIMED.includes(game) ? 'paused' : 'playing',
        );
      });
    }
  }
});
