import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { mustDrawInSoftware } from '../../../workers/breakout/drawing/pen.ts';

const SAFARI = 'AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Safari/605.1.15';
const CHROME = 'AppleWebKit/537.36 (KHTML, like Gecko) Chrome/156.0.0.0 Safari/537.36';

describe('drawing in software', () => {
  for (const [name, userAgent, needed] of [
    ['WebKit on Linux', `(X11; Linux x86_64) ${SAFARI}`, true],
    ['Safari on a Mac', `(Macintosh; Intel Mac OS X 10_15_7) ${SAFARI}`, false],
    ['an iPhone', `(iPhone; CPU iPhone OS 18_0 like Mac OS X) ${SAFARI}`, false],
    ['Chrome on Android', `(Linux; Android 10; K) ${CHROME}`, false],
  ]) {
    it(`is ${needed ? '' : 'not '}needed for ${name}`, () => {
      assert.equal(mustDrawInSoftware(`Mozilla/5.0 ${userAgent}`), needed);
    });
  }
});
