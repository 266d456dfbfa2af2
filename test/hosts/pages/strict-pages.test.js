import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { htmlPage } from '../../support/game-page.js';
import { built, GAMES, PROBE, tag } from '../../support/games.js';
import { inEachBrowser } from '../../support/tabs.js';

const TRUSTED_TYPES = "require-trusted-types-for 'script'";
/** What a page reports when it turns a worker down, before the next way is tried. */
const WORKER_REFUSALS = ['worker-src', 'require-trusted-types-for', 'trusted-types'];

const play = (tab) => tab.run(() => window.probe.play(document.querySelector('[id=game]')));

function assertPlayed(outcome, runsIn, alert = '') {
  assert.deepEqual(outcome.errors, []);
  assert.deepEqual(
    outcome.violations.filter((directive) => !WORKER_REFUSALS.includes(directive)),
    [],
  );
  assert.deepEqual([outcome.runsIn, outcome.moved, outcome.styled], [runsIn, true, true]);
  assert.ok(alert ? outcome.alert.includes(alert) : outcome.alert === '', outcome.alert);
}

function pageFor(game, { from = '', script = '', element = '', extra = '' } = {}) {
  return htmlPage(`<script ${script} src="${from}/probe.js"></script>
    <script ${script} src="${from}/${game}.js"></script>${tag(game, `id="game" ${element}`)}${extra}`);
}

inEachBrowser('A strict page', (tab) => {
  const open = (page, headers) => tab.goto(tab.site.origin + tab.publish(page, headers));
  const underPolicy = (policy, page) => open(page, { 'content-security-policy': policy });

  for (const game of GAMES) {
    const fromCdn = (more) => pageFor(game, { from: tab.cdn.origin, ...more });

    it(`plays ${game} from another origin, with no further request`, async () => {
      tab.cdn.requests.length = tab.site.requests.length = 0;
      await open(fromCdn());
      assertPlayed(await play(tab), 'worker');
      assert.deepEqual(tab.cdn.requests.sort(), [`/${game}.js`, '/probe.js'].sort());
      assert.equal(tab.site.requests.length, 1);
    });

    it(`plays ${game} from an origin that sends CORS headers`, async () => {
      const headers = { 'access-control-allow-origin': '*' };
      Object.assign(tab.cdn.routes, {
        '/cors/probe.js': { body: PROBE, headers },
        [`/cors/${game}.js`]: { body: built(game), headers },
      });
      await open(fromCdn({ from: `${tab.cdn.origin}/cors`, script: 'crossorigin' }));
      assertPlayed(await play(tab), 'worker');
    });

    it(`plays ${game} from file://`, async (test) => {
      const folder = mkdtempSync(join(tmpdir(), 'parlour-'));
      test.after(() => rmSync(folder, { recursive: true }));
      const files = {
        'probe.js': PROBE,
        [`${game}.js`]: built(game),
        'page.html': pageFor(game, { from: '.' }),
      };
      for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
      await tab.goto(pathToFileURL(join(folder, 'page.html')).href);
      assertPlayed(await play(tab), 'worker');
    });

    it(`plays ${game} on plain http`, async () => {
      // The same loopback address, in a spelling that browsers do not take for a secure one.
      await tab.goto(
        tab.site.origin.replace('127.0.0.1', '[::ffff:127.0.0.1]') + tab.publish(pageFor(game)),
      );
      assert.equal(await tab.run(() => window.isSecureContext), false);
      assertPlayed(await play(tab), 'worker');
    });

    it(`plays ${game} in Chinese on a page served as GBK`, async () => {
      const page = pageFor(game, { element: 'lang="zh"' });
      await open(page);
      const { title } = await play(tab);
      await open(page, { 'content-type': 'text/html; charset=gbk' });
      const outcome = await play(tab);
      assertPlayed(outcome, 'worker');
      assert.match(title, /^\p{Script=Han}+$/u);
      assert.equal(outcome.title, title);
    });

    it(`plays ${game} where blob workers are allowed`, async () => {
      await underPolicy(
        `default-src 'none'; img-src data:; script-src ${tab.cdn.origin}; worker-src blob:`,
        fromCdn(),
      );
      assertPlayed(await play(tab), 'worker');
    });

    it(`plays ${game} under a nonce with strict-dynamic`, async () => {
      await underPolicy(
        "script-src 'nonce-abc' 'strict-dynamic'; style-src 'none'",
        fromCdn({ script: 'nonce="abc"' }),
      );
      assertPlayed(await play(tab), 'worker');
    });

    it(`plays ${game} self-hosted under default-src 'self'`, async () => {
      await underPolicy("default-src 'self'; img-src data:", pageFor(game));
      assertPlayed(await play(tab), 'worker');
    });

    it(`plays ${game} on the page’s thread where no worker is allowed`, async () => {
      await underPolicy(
        `default-src 'none'; img-src data:; script-src ${tab.cdn.origin}`,
        fromCdn(),
      );
      assertPlayed(await play(tab), 'page');
    });

    it(`plays ${game} under Trusted Types`, async () => {
      await underPolicy(TRUSTED_TYPES, fromCdn());
      assertPlayed(await play(tab), 'worker');
    });

    it(`plays ${game}, loaded twice, where lit-html is the only policy allowed`, async () => {
      const extra = `<script src="${tab.cdn.origin}/${game}.js"></script>`;
      await underPolicy(`${TRUSTED_TYPES}; trusted-types lit-html`, fromCdn({ extra }));
      assertPlayed(await play(tab), 'page');
    });

    it(`plays ${game} in a sandboxed frame, and says that it cannot save`, async () => {
      const report = `<script>probe.play(game).then((outcome) => parent.postMessage(outcome, '*'))</script>`;
      const inner = tab.publish(pageFor(game, { extra: report }));
      await tab.open(`<script>onmessage = ({ data }) => (window.outcome = data)</script>
        <iframe sandbox="allow-scripts" width="700" height="600" src="${inner}"></iframe>`);
      assertPlayed(
        await tab.run(() => window.probe.until(() => window.outcome)),
        'worker',
        'not letting the game save',
      );
    });
  }

  for (const [policy, runsIn] of [
    ["default-src 'self'; img-src data:", 'worker'],
    [`${TRUSTED_TYPES}; trusted-types lit-html`, 'page'],
  ]) {
    it(`plays all four from all.js under ${policy}`, async () => {
      await tab.open(`<script src="/all.js"></script>${GAMES.map((game) => tag(game)).join('')}`, {
        headers: { 'content-security-policy': policy },
      });
      for (const game of GAMES) {
        assertPlayed(
          await tab.run((game) => window.probe.play(document.querySelector(`${game}-game`)), game),
          runsIn,
        );
      }
    });
  }
});
