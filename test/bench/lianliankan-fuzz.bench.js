/** Mutates true saves: each must be refused, or play on and save again. `CASES=200000` runs it longer. */
import assert from 'node:assert/strict';
import { pick, randomInt, seedRandom } from '../../workers/core/rules/index.ts';
import { createGame, GameError, loadGame } from '../../workers/lianliankan/rules/index.ts';

const CASES = Number(process.env.CASES ?? 5000);
const random = seedRandom('fuzz');
const ODD = [
  null,
  true,
  false,
  -1,
  0,
  1,
  2,
  0.5,
  104,
  208,
  1e9,
  '',
  'zen',
  'arcade',
  'up',
  'ring',
  [],
  {},
];
const pairs = [...'abcdef'].map((letter) => [letter, letter.toUpperCase()]);

function playOn(match, moves) {
  for (let move = 0; move < moves && match.view.status !== 'over'; move++) {
    match.act(randomInt(random, 0, 1) ? match.suggest() : pick(random, match.legalActions()));
  }
  return match;
}

/** Every place in a value, as its holder and its key. */
function placesIn(holder) {
  return Object.entries(holder).flatMap(([key, value]) => [
    [holder, key],
    ...(value && typeof value === 'object' ? placesIn(value) : []),
  ]);
}

function mutate(save) {
  const places = placesIn(randomInt(random, 0, 4) ? save.state : save.options);
  const [[holder, key], [other, otherKey]] = [pick(random, places), pick(random, places)];
  const kind = randomInt(random, 0, 3);
  if (kind === 0) holder[key] = structuredClone(pick(random, ODD));
  else if (kind === 1) holder[key] = structuredClone(other[otherKey]);
  else if (typeof holder[key] === 'number') holder[key] += randomInt(random, -2, 2);
  else delete holder[key];
}

const saves = [
  { kinds: 4 },
  { kinds: 4, mode: 'arcade', maxTiles: 16 },
  { mode: 'zen', gravity: 'down', pairs },
].flatMap((options) =>
  [0, 3, 12].map((moves) => playOn(createGame({ ...options, seed: 'fuzz' }), moves).save()),
);

let opened = 0;
for (let tried = 0; tried < CASES; tried++) {
  const save = JSON.parse(pick(random, saves));
  for (let times = randomInt(random, 1, 2); times > 0; times--) mutate(save);
  let match;
  try {
    match = loadGame(JSON.stringify(save));
  } catch (error) {
    assert.ok(error instanceof GameError, error);
    continue;
  }
  opened++;
  assert.doesNotThrow(() => loadGame(playOn(match, 12).save()), JSON.stringify(save));
}
console.log(`${CASES} mutated saves: ${CASES - opened} refused, ${opened} played on`);
