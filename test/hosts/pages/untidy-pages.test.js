import assert from 'node:assert/strict';
import { it } from 'node:test';
import { built, GAMES, tag } from '../../support/games.js';
import { inEachBrowser } from '../../support/tabs.js';

const script = (name, attributes = '') => `<script ${attributes} src="/${name}.js"></script>`;
const ALL_TAGS = GAMES.map((game) => tag(game)).join('');

const HOSTILE_CSS = {
  'a reset': '*, *::before, *::after { all: unset } head, script { display: none }',
  'a tiny root font':
    'html { font-size: 10px } body { font: italic 40px/3 serif; letter-spacing: 9px; text-transform: uppercase }',
  'star rules':
    '* { color: red !important; font-size: 3px !important; line-height: 0; box-sizing: content-box; white-space: pre; text-align: right; direction: rtl }',
  'a transformed parent':
    'div { transform: scale(0.8) rotate(2deg); display: flex; overflow: hidden }',
};

inEachBrowser('An untidy page', (tab) => {
  async function assertPlays(selector, runsIn = 'worker') {
    const outcome = await tab.run(
      (selector) => window.probe.play(document.querySelector(selector)),
      selector,
    );
    assert.deepEqual(
      [outcome.runsIn, outcome.moved, outcome.styled, outcome.alert, outcome.errors],
      [runsIn, true, true, '', []],
    );
    return outcome;
  }

  async function assertAllPlay(runsIn) {
    for (const game of GAMES) await assertPlays(`${game}-game`, runsIn);
  }

  it('loads every script twice', async () => {
    await tab.open([...GAMES, ...GAMES, 'all'].map((name) => script(name)).join('') + ALL_TAGS);
    await assertAllPlay();
  });

  for (const [where, attributes] of [
    ['in the head', ''],
    ['deferred', 'defer'],
  ]) {
    it(`has its scripts ${where}`, async () => {
      await tab.open(ALL_TAGS, { head: GAMES.map((game) => script(game, attributes)).join('') });
      await assertAllPlay();
    });
  }

  it('has its scripts joined into one file with its own', async () => {
    tab.site.routes['/cache/site.js'] = [
      'window.first = 1',
      ...GAMES.map(built),
      'document.title = "joined"',
    ].join('\n');
    await tab.open(script('cache/site') + ALL_TAGS);
    await assertAllPlay();
    await tab.open(script('cache/site') + ALL_TAGS, {
      headers: { 'content-security-policy': "script-src 'self'" },
    });
    await assertAllPlay('page');
    assert.equal(await tab.run(() => document.title), 'joined');
  });

  it('has ten games, in two languages', async () => {
    const tags = Array.from({ length: 10 }, (_, index) =>
      tag(GAMES[index % 4], `class="n${index}" lang="${index < 5 ? 'en' : 'zh'}"`),
    );
    await tab.open(script('all') + tags.join(''));
    for (let index = 0; index < 10; index++) {
      assert.match(
        (await assertPlays(`.n${index}`)).title,
        index < 5 ? /^[A-Z][a-z]+$/ : /^\p{Script=Han}+$/u,
      );
    }
  });

  for (const [name, css] of Object.entries(HOSTILE_CSS)) {
    it(`has ${name}`, async () => {
      const looks = () =>
        tab.run(async () => {
          const games = await Promise.all(
            [...document.querySelectorAll('[lang=en-GB]')].map(window.probe.ready),
          );
          return games.map(({ shadowRoot }) => {
            const button = shadowRoot.querySelector('[data-main]');
            const { color, font, letterSpacing, textTransform, direction } = getComputedStyle(
              shadowRoot.querySelector('.mode-about'),
            );
            return [button.offsetHeight, color, font, letterSpacing, textTransform, direction];
          });
        });
      const body =
        script('all') + GAMES.map((game) => `<div>${tag(game, 'lang="en-GB"')}</div>`).join('');
      await tab.open(body);
      const usual = await looks();
      await tab.open(body, { head: `<style>${css}</style>` });
      assert.deepEqual(await looks(), usual);
      await assertAllPlay();
    });
  }

  it('has no Fullscreen API, so a game fills the window, even from a transformed parent', async () => {
    await tab.open(
      `${script('greed')}<div style="transform: scale(0.8); overflow: hidden">${tag('greed', 'id="game"')}</div>`,
    );
    const sizes = await tab.run(async () => {
      const { game, probe } = window;
      await probe.ready(Object.assign(game, { requestFullscreen: undefined }));
      const toggle = async () => {
        game.shadowRoot.querySelector('[aria-label="Full screen"]').click();
        await game.newGame();
        const { width, height } = game.shadowRoot.querySelector('.frame').getBoundingClientRect();
        return width === document.documentElement.clientWidth && height === innerHeight;
      };
      return [await toggle(), await toggle()];
    });
    assert.deepEqual(sizes, [true, false]);
  });

  for (const game of GAMES) {
    const selector = `${game}-game`;

    it(`sets the properties of ${game} before its script has loaded`, async () => {
      const early = `<script>Object.assign(document.querySelector('${selector}'), { seed: 'early', autostart: true, messages: { title: 'Ours' } })</script>`;
      await tab.open(tag(game, 'seed="attribute"') + early + script(game));
      assert.equal((await assertPlays(selector)).title, 'Ours');
      assert.equal(
        await tab.run(
          async (selector) => JSON.parse(await document.querySelector(selector).exportSave()).seed,
          selector,
        ),
        'early',
      );
    });

    it(`shows ${game} only after it has started in a hidden parent`, async () => {
      await tab.open(`${script(game)}<div hidden>${tag(game, 'autostart')}</div>`);
      await tab.run(
        async (selector) =>
          ((await window.probe.ready(document.querySelector(selector))).parentElement.hidden =
            false),
        selector,
      );
      await assertPlays(selector);
    });

    it(`has ${game} in a form, which it never submits`, async () => {
      await tab.open(
        `${script(game)}<form onsubmit="probe.errors.push('submitted'); return false">${tag(game)}</form>`,
      );
      await assertPlays(selector);
      await tab.click(
        await tab.run(
          (selector) => window.probe.centre(document.querySelector(selector), '[aria-label=Menu]'),
          selector,
        ),
      );
      assert.deepEqual(
        await tab.run(() => [...new FormData(document.forms[0]), ...window.probe.errors]),
        [],
      );
    });

    it(`moves ${game} into a shadow root, takes it away and puts it back`, async () => {
      await tab.open(`${script(game)}${tag(game)}<div></div>`);
      await assertPlays(selector);
      const steps = await tab.run(async (selector) => {
        const { probe } = window;
        const element = document.querySelector(selector);
        const root = document.querySelector('div').attachShadow({ mode: 'open' });
        await element.pause();
        const [save, worker] = [await element.exportSave(), [...probe.workers][0]];
        root.append(element);
        const keptWhenMoved = (await element.exportSave()) === save && probe.workers.has(worker);
        element.remove();
        await probe.until(() => probe.workers.size === 0);
        root.append(element);
        const keptWhenBack = (await element.exportSave()) === save;
        const { moved, errors } = await probe.play(element);
        return { keptWhenMoved, keptWhenBack, moved, errors };
      }, selector);
      assert.deepEqual(steps, { keptWhenMoved: true, keptWhenBack: true, moved: true, errors: [] });
    });
  }
});
