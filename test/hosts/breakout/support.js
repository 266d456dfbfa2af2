import { openGame } from '../../support/game-page.js';

/** Lets the page load its script, but start no worker. */
export const NO_WORKERS = { 'content-security-policy': "worker-src 'none'" };

/** A game that is slow enough to be tested on a busy machine. */
export const CRAWL = 'autostart seed="host" speed="25" balls="99"';

export const openBreakout = (browser, options) => openGame(browser, 'breakout', options);

export const levelsScript = (levels) =>
  `<script type="application/json" data-option="levels">${JSON.stringify(levels)}</script>`;

/** The place in the viewport that is these shares of the way across and down a part. */
export async function placeIn(game, selector, across, down = 0.5) {
  const { x, y, width, height } = await (await game.find(selector)).boundingBox();
  return [x + width * across, y + height * down];
}

/** Waits until the canvas has a colour at a place, which is given in the field's units. */
export function untilPixel(game, [x, y], colour) {
  return game.until(
    (element, x, y, colour) => {
      const canvas = element.shadowRoot.querySelector('canvas');
      if (!canvas) return false;
      const pen = new OffscreenCanvas(1, 1).getContext('2d');
      const scale = canvas.width / 560;
      pen.drawImage(canvas, -Math.floor(x * scale), -Math.floor(y * scale));
      const { data } = pen.getImageData(0, 0, 1, 1);
      if (colour === 'clear') return data[3] < 40;
      return data[3] > 250 && colour.every((channel, at) => Math.abs(data[at] - channel) < 30);
    },
    x,
    y,
    colour,
  );
}

/** Counts the frames that the engine draws from now on, on whichever thread it runs. */
export async function countFrames(game) {
  const inWorker = (await game.evaluate((element) => element.runsIn)) === 'worker';
  const thread = inWorker ? game.page.workers()[0] : game.page;
  await thread.evaluate(() => {
    const { prototype } = OffscreenCanvasRenderingContext2D;
    const { clearRect } = prototype;
    globalThis.framesDrawn = 0;
    prototype.clearRect = function (x, y, width, height) {
      // A frame begins by wiping the whole field, and nothing else is wiped at that size.
      if (width === 561 && height === 521) globalThis.framesDrawn++;
      clearRect.call(this, x, y, width, height);
    };
  });
  return () => thread.evaluate(() => globalThis.framesDrawn);
}

/** Waits for the page to show so many frames. */
export function pageFrames(game, count) {
  return game.page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  }, count);
}

/** From now on the page serves, and moves its mouse to where the ball will land. */
export function keepBallUp(game) {
  return game.evaluate((element) => {
    let returns = 0;
    const play = ({ status, canServe, inPlay: [ball] }) => {
      if (status !== 'playing') return;
      if (canServe) return void element.act({ type: 'serve' }).catch(() => undefined);
      if (ball.dy < 0) returns++;
      const unfolded = Math.abs(ball.x - 6 + (ball.dx / Math.abs(ball.dy)) * (474 - ball.y));
      const landing = 554 - Math.abs((unfolded % 1096) - 548) + (((returns * 37) % 60) - 30);
      const { left, width } = element.shadowRoot.querySelector('canvas').getBoundingClientRect();
      const clientX = left + (landing / 560) * width;
      dispatchEvent(new PointerEvent('pointermove', { clientX, pointerType: 'mouse' }));
    };
    for (const type of ['game-start', 'game-change']) {
      element.addEventListener(type, ({ detail }) => play(detail.view));
    }
    play(element.view);
  });
}
