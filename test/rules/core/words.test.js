import assert from 'node:assert/strict';
import { it } from 'node:test';
import fc from 'fast-check';
import { dictionaryOf } from '../../../components/core/messages/wording.ts';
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

it('a table under a prefix answers to its full keys, which a site can reword', () => {
  const en = { error: 'Error', 'error.': { full: '{name} is full.', late: 'Too late.' } };
  const words = new Words('en', [{ en, zh: {} }], { 'error.late': 'Not now.' });
  assert.equal(words.find('error'), 'Error');
  assert.equal(words.find('error.full', { name: 'Jail' }), 'Jail is full.');
  assert.equal(words.find('error.late'), 'Not now.');
  for (const key of ['error.', 'error.other', 'error.constructor', 'full', 'hint.full'])
    assert.equal(words.find(key), undefined, key);
  assert.deepEqual(dictionaryOf(en, { 'error.late': 'Not now.' }), {
    error: 'Error',
    'error.full': '{name} is full.',
    'error.late': 'Not now.',
  });
});
