// From adding the script to the frame after `ready`, in a fresh profile. Needs "npm run build".
import { bundle } from '../../tools/build/bundle.ts';
import { inProject } from '../../tools/project.ts';
import { median } from '../support/figures.js';
import { htmlPage, launchChromium } from '../support/game-page.js';
import { GAMES, scriptRoutes } from '../support/games.js';
import { untilQuiet } from '../support/quiet.js';
import { serve } from '../support/server.js';

const ROUNDS = 61;

const script = async (name) =>
  (await bundle({ bare: inProject(`test/bench/${name}.js`) }, 'iife'))[0].code;
const bare = `window.bareWorker=${JSON.stringify(await script('bare-worker'))};${await script('bare-element')}`;
const site = await serve({
  routes: {
    ...scriptRoutes(),
    '/bare.js': bare,
    '/': htmlPage('<p>A host page has text of its own.</p>'),
  },
});
const browser = await launchChromium();

async function timeToPlayable(name) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  await page.goto(site.origin);
  await untilQuiet();
  const ms = await page.evaluate(async (name) => {
    const element = document.body.appendChild(document.createElement(`${name}-game`));
    const start = performance.now();
    document.head.append(Object.assign(document.createElement('script'), { src: `/${name}.js` }));
    await customElements.whenDefined(element.localName);
    await element.ready;
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now() - start;
  }, name);
  await context.close();
  return ms;
}

const times = Object.fromEntries(['bare', ...GAMES].map((name) => [name, []]));
for (let round = 0; round < ROUNDS; round++) {
  for (const name of Object.keys(times)) times[name].push(await timeToPlayable(name));
}
for (const [name, taken] of Object.entries(times)) {
  console.log(
    `${name}: ${median(taken).toFixed(0)} ms, ${(median(taken) / median(times.bare)).toFixed(2)} × the bare element`,
  );
}
await Promise.all([browser.close(), site.close()]);
