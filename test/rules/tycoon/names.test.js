import assert from 'node:assert/strict';
import { test } from 'node:test';
import { initialsOf, shortNames } from '../../../components/tycoon/names.ts';

const shortened = (...names) => Object.fromEntries(shortNames(names));

test('a long name goes by its first word, and a short one is left alone', () => {
  assert.deepEqual(shortened('Ann Lee', 'Computer 2', 'Bartholomew Featherstone'), {
    'Bartholomew Featherstone': 'Bartholomew',
  });
});

test('a name with no word to go by is cut, between characters', () => {
  assert.deepEqual(shortened('Wolfeschlegelstein', '司马相如和卓文君', '🦊🦊🦊🦊🦊🦊🦊'), {
    Wolfeschlegelstein: 'Wolfeschle…',
    司马相如和卓文君: '司马相如和…',
    '🦊🦊🦊🦊🦊🦊🦊': '🦊🦊🦊🦊🦊…',
  });
});

test('a short form is never one that another player could go by', () => {
  assert.deepEqual(shortened('Maria', 'Maria Konstantinova'), {
    'Maria Konstantinova': 'Maria Kons…',
  });
  assert.deepEqual(Object.values(shortened('The Featherstones 1', 'The Featherstones 2')), [
    'The Fe…es 1',
    'The Fe…es 2',
  ]);
  const alike = ['Christopher A. Smith', 'Christopher B. Smith'];
  assert.deepEqual(Object.values(shortened(...alike)), alike);
});

test('initials keep a number, and stand only for names of several words', () => {
  const names = ['Computer 2', 'Émile Zola', 'Al B', 'Maximiliana', '电脑 2'];
  assert.deepEqual(names.map(initialsOf), ['C2', 'ÉZ', 'Al B', 'Maximiliana', '电脑 2']);
});
