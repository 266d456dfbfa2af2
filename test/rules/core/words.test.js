import assert from 'node:assert/strict';
import { it } from 'node:test';
import fc from 'fast-check';
import { Words } from '../../../components/core/messages/words.ts';

const wordsIn = (tag, site) => new Words(tag, [{ en: {}, zh: {} }], site);

it('numbers and lists in the built-in languages are written as Intl writes them', () => {
  const number = fc.oneof(
    fc.maxSafeInteger(),
    fc.integer().map((eighths) => eighths / 8),
  );
  for (const tag of ['en-GB', 'zh-CN']) {
    const words = wordsIn(tag);
    fc.assert(
      fc.property(number, (value) => words.number(value) === value.toLocaleString(tag)),
      { seed: 1 },
    );
    for (const items of [[], ['甲'], ['甲', '乙'], ['甲', '乙', '丙']])
      assert.equal(words.list(items), new Intl.ListFormat(tag).format(items));
  }
});

it('a site’s own language has its own numbers', () => {
  assert.equal(wordsIn('de', { play: 'Spielen' }).number(1500), '1.500');
  assert.equal(wordsIn('de').number(1500), '1,500');
});

it('a language tag is read in any case, and nonsense is English', () => {
  assert.equal(wordsIn('ZH_hant_tw', { 'zh-Hant-TW': { play: '開始' } }).find('play'), '開始');
  for (const tag of ['', 'english!', '123']) assert.equal(wordsIn(tag).tag, 'en');
});
