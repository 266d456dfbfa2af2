import assert from 'node:assert/strict';
import { it } from 'node:test';
import { GAMES, rulesOf, tag } from '../../support/games.js';
import { playOn } from '../../support/properties.js';
import { inEachBrowser } from '../../support/tabs.js';
import { NO_WORKERS } from '../breakout/support.js';

const RECORDED = {
  greed: { mode: 'farkle' },
  lianliankan: { mode: 'arcade' },
  breakout: { mode: 'arcade' },
  tycoon: { mode: 'quick' },
};

inEachBrowser('Each game', (tab) => {
  it('finds its storage free after the last page was left in the middle of a write', async () => {
    const page = `<script src="/greed.js"></script>${tag('greed', 'id="game" autostart')}`;
    for (let visit = 0; visit < 4; visit++) {
      await tab.open(page);
      assert.equal((await tab.run(() => window.probe.play(window.game))).alert, '');
      await tab.run(() => void setInterval(() => window.game.newGame(), 5));
    }
  });

  it('keeps Breakout’s canvases off the GPU in WebKit on Linux, and nowhere else', async () => {
    // With no worker allowed, the canvases are on the page's thread, where they can be watched.
    await tab.open(`<script src="/breakout.js"></script>${tag('breakout', 'id="game"')}`, {
      head: `<script>
        const { getContext } = OffscreenCanvas.prototype;
        window.inSoftware = new Set();
        OffscreenCanvas.prototype.getContext = function (kind, settings) {
          inSoftware.add(Boolean(settings?.willReadFrequently));
          return getContext.call(this, kind, settings);
        };
      </script>`,
      headers: NO_WORKERS,
    });
    const asked = await tab.run(async () => {
      const { probe, game, inSoftware } = window;
      await (await probe.ready(game)).newGame();
      await probe.until(() => inSoftware.size);
      return [...inSoftware];
    });
    assert.deepEqual(asked, [tab.engine === 'webkit']);
  });

  for (const game of GAMES) {
    it(`${game} starts with a real click, plays, and resumes after a reload`, async () => {
      await tab.open(
        `<script src="${tab.cdn.origin}/${game}.js"></script>${tag(game, 'id="game"')}`,
      );
      await tab.click(await tab.run(() => window.probe.centre(window.game, '[data-main]')));
      const played = await tab.run(async () => {
        const { probe, game } = window;
        await probe.until(() => game.view);
        const { runsIn, moved, errors } = await probe.play(game);
        await game.pause();
        return {
          outcome: [runsIn, moved, errors],
          save: await game.exportSave(),
          url: location.href,
        };
      });
      assert.deepEqual(played.outcome, ['worker', true, []]);
      await tab.goto(`${played.url}?again`);
      assert.equal(
        await tab.run(async () => (await window.probe.ready(window.game)).exportSave()),
        played.save,
      );
    });

    it(`${game} replays a game recorded in Node to the same end`, async () => {
      const match = playOn(
        (await rulesOf(game)).createGame({ ...RECORDED[game], seed: 'everywhere' }),
        100_000,
      );
      assert.equal(match.view.status, 'over');
      await tab.open(`<script src="/${game}.js"></script>${tag(game, 'id="game"')}`);
      const view = await tab.run(async (save) => {
        await (await window.probe.ready(window.game)).showPosition(save, Infinity);
        return JSON.stringify(window.game.view);
      }, match.save());
      assert.equal(view, JSON.stringify(match.view));
    });
  }
});
