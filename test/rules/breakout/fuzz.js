import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import {
  createGame,
  GameError,
  loadGame,
  parseLevels,
} from '../../../workers/breakout/rules/index.ts';
import { playOn } from '../../support/properties.js';
import { randomNumbers } from './support.js';

const ODD_VALUES = [
  null,
  true,
  '',
  'flight',
  'serve',
  'countdown',
  'won',
  [],
  {},
  -1,
  0,
  0.5,
  1,
  6,
  26,
  474,
  560,
  1e9,
];
const ODD_TEXT = [
  '',
  '\n',
  ' ',
  '#',
  '*',
  '"',
  ':',
  ',',
  '{',
  ']',
  '7',
  'é',
  '\\',
  'Level:\n',
  '\ud83d',
];

export const fixture = (name) => readFileSync(`test/fixtures/breakout/${name}`);

function placesIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])]);
}

function mutateText(text, random) {
  const at = Math.floor(random() * text.length);
  const cut = random() < 0.8 ? Math.floor(random() * 2) : Math.floor(random() * 60);
  return (
    text.slice(0, at) + ODD_TEXT[Math.floor(random() * ODD_TEXT.length)] + text.slice(at + cut)
  );
}

function mutateJson(text, random) {
  const root = JSON.parse(text);
  const places = placesIn(root);
  const [holder, key] = places[Math.floor(random() * places.length)];
  const value = holder[key];
  if (random() < 0.4) holder[key] = ODD_VALUES[Math.floor(random() * ODD_VALUES.length)];
  else if (typeof value === 'number') holder[key] = value + Math.round((random() - 0.5) * 60);
  else if (typeof value === 'string') holder[key] = mutateText(value, random);
  else if (Array.isArray(value)) holder[key] = [...value, ...value].slice(1);
  else delete holder[key];
  return JSON.stringify(root);
}

/** Every mutated file must be refused with a `GameError`, or give a game that plays on and saves. */
export function fuzz(cases, seed = 1) {
  const random = randomNumbers(seed);
  const openLevels = (text) => createGame({ seed: 'fuzz', levels: parseLevels(text).levels });
  const shortSave = JSON.parse(fixture('save-v1.json'));
  shortSave.log = shortSave.log.slice(0, 1).concat('AB_A');
  const sources = [
    [JSON.stringify(shortSave), mutateJson, loadGame],
    [JSON.stringify(shortSave), mutateText, loadGame],
    [String(fixture('levels-v1.json')), mutateJson, openLevels],
    [String(fixture('levels-v1.json')), mutateText, openLevels],
    [fixture('lbreakout-set').toString('latin1'), mutateText, openLevels],
  ];
  const counts = { refused: 0, played: 0 };
  for (let count = 0; count < cases; count++) {
    const [source, mutate, open] = sources[count % sources.length];
    const text = random() < 0.7 ? mutate(source, random) : mutate(mutate(source, random), random);
    let match;
    try {
      match = open(text);
    } catch (error) {
      assert.ok(error instanceof GameError, `${error.stack}\n${text}`);
      counts.refused++;
      continue;
    }
    loadGame(playOn(match, 40).save());
    counts.played++;
  }
  return counts;
}
