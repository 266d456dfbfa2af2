import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  cellsOf,
  clicking,
  matchWith,
  PHONE,
  untilPairsLeft,
  untilStatus,
  useTable,
} from './table.js';

const open = useTable();
const json = (options) => `<script type="application/json">${JSON.stringify(options)}</script>`;
const namesOn = async (game) => (await cellsOf(game)).map(({ label }) => label.split(',')[0]);

/** A second of 8-bit WAV. */
function wave() {
  const samples = Buffer.from(Array.from({ length: 8000 }, (_, at) => 128 + 40 * Math.sin(at / 3)));
  const head = Buffer.from('RIFF....WAVEfmt ....................data....');
  const numbers = { 4: 36 + 8000, 16: 16, 20: 0x10001, 24: 8000, 28: 8000, 32: 0x80001, 40: 8000 };
  for (const [at, number] of Object.entries(numbers)) head.writeUInt32LE(number, Number(at));
  return Buffer.concat([head, samples]);
}

/** Runs in the page, and notes which music is started. */
function listen() {
  window.heard = [];
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...args) {
    if (Math.round(this.buffer.duration * 10) === 10) window.heard.push('file');
    start.apply(this, args);
  };
  OscillatorNode.prototype.start = function (...args) {
    // Only the tune's bass goes so low.
    if (this.frequency.value < 135) window.heard.push('tune');
    AudioScheduledSourceNode.prototype.start.apply(this, args);
  };
}

async function chooseFile(game, name, content) {
  const input = await game.find('input[type=file]');
  await input.evaluate(
    (input, name, bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      input.files = transfer.files;
      input.dispatchEvent(new Event('change'));
    },
    name,
    [...content],
  );
}

const untilHeard = (game, music) => game.until((_, music) => window.heard.at(-1) === music, music);

describe('music', () => {
  it('starts with the game, and a chosen file survives a reload and a later bad choice', async (test) => {
    const game = await open(test, 'seconds-per-pair="60"', { before: listen });
    await game.press('Play');
    await untilHeard(game, 'tune');
    await game.press('Menu');
    await game.press('Settings');
    await chooseFile(game, '茉莉花.wav', wave());
    await game.find('select', '茉莉花.wav');
    await game.evaluate((element) => element.exportSave());

    await game.reload();
    await game.find('.heading', '♪ 茉莉花.wav');
    assert.deepEqual(await game.page.evaluate(() => window.heard), []);
    await game.click('.pause button');
    await untilHeard(game, 'file');

    const { board } = await game.view();
    await game.press('Menu');
    await game.press('Settings');
    await chooseFile(game, 'notes.mp3', Buffer.from('Only text.'));
    await game.find('[role=alert]', '“notes.mp3” is not music');
    await game.find('select', '茉莉花.wav');
    await game.assertAccessible('the settings');
    await game.press('Dismiss');
    await game.press('Close');
    await game.click('.pause button');
    await untilHeard(game, 'tune');
    assert.deepEqual((await game.view()).board, board);
  });
});

describe('a site’s own tiles', () => {
  it('plays, shuffles and resumes a vocabulary list', async (test) => {
    const pairs = [['cat', '猫'], ['dog', '狗'], ['elephant', '大象'], ['7×8', '56'], ['good morning', '早上好'], ['tea', '茶']]; // prettier-ignore
    const game = await open(test, 'autostart seconds-per-pair="60"', {
      ...PHONE,
      children: json({ pairs }),
    });
    assert.deepEqual((await namesOn(game)).sort(), pairs.flat().sort());
    const [{ width, height }] = await cellsOf(game);
    assert.ok(width > 1.2 * height, 'the tiles are wide');
    await game.assertAccessible('words');

    await matchWith(game, clicking(game));
    const before = await namesOn(game);
    assert.equal(pairs.filter((pair) => pair.every((side) => before.includes(side))).length, 5);
    await game.press('Shuffle');
    await game.find('[role=log] p', 'The tiles are shuffled');
    const shuffled = await namesOn(game);
    assert.deepEqual(shuffled.toSorted(), before.toSorted());
    await game.evaluate((element) => element.exportSave());

    await game.reload();
    await game.click('.pause button');
    await untilStatus(game, 'playing');
    assert.deepEqual(await namesOn(game), shuffled);
    for (let left = 5; left > 0; left--) await matchWith(game, clicking(game));
    await game.find('.closing', 'You cleared them all!');
  });

  it('names a picture that does not load, and plays on with a built-in one', async (test) => {
    const routes = {
      '/blue-dot.svg':
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="#00f"/></svg>',
    };
    const faces = ['/blue-dot.svg', '/gone.png', '字'];
    const game = await open(test, 'autostart mode="zen" kinds="3"', {
      routes,
      children: json({ faces }),
    });
    await game.find('[role=alert]', 'The picture /gone.png did not load');
    assert.deepEqual(new Set(await namesOn(game)), new Set(['blue dot', 'Panda', '字']));
    await game.until((element) => {
      const canvas = element.shadowRoot.querySelector('canvas');
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return new Uint32Array(data.buffer).includes(0xffff0000);
    });
    await game.press('Dismiss');
    await matchWith(game, clicking(game));
  });
});

describe('bad options', () => {
  it('are explained on the first screen, where the player can mend them', async (test) => {
    const game = await open(test, 'autostart kinds="53"');
    await game.find('[role=alert]', '53 × 4 makes 212 tiles, and the field holds at most 209.');
    const setOptions = (options) =>
      game.evaluate((element, options) => void Object.assign(element, options), options);
    await setOptions({ kinds: 18, repeats: 3 });
    await game.find('[role=alert]', 'an even number of times, not 3');
    await setOptions({ repeats: 4, faces: ['a', 'b'] });
    await game.find('[role=alert]', 'need 18 faces, but the list has 2');

    await game.press('Options');
    const kinds = await game.find('input[type=number]');
    await kinds.click({ count: 3 });
    await kinds.type('2');
    await game.press('Play');
    await untilPairsLeft(game, 4);
  });
});

describe('axe', () => {
  for (const [dark, lang] of [
    [false, 'en'],
    [true, 'zh'],
  ]) {
    it(`finds nothing in set-up, play, help or between levels (${lang}, ${dark ? 'dark' : 'light'})`, async (test) => {
      const game = await open(test, 'mode="zen" gravity="up" kinds="6"', { dark, lang });
      await game.click('summary');
      await game.assertAccessible('set-up');
      await game.click('[data-main]');
      await game.click('[data-tool=hint]');
      await game.find('.hinted');
      await game.assertAccessible('the table');
      await game.click('.toolbar button');
      await game.find('.dialog');
      await game.assertAccessible('help');
      await game.page.keyboard.press('Escape');
      await game.evaluate(async (element) => {
        while (!element.view.cleared) await element.act(await element.suggest());
      });
      await game.assertAccessible('a cleared level');
    });
  }
});
