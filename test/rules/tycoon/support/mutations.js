import assert from 'node:assert/strict';
import { pick, randomInt, seedRandom } from '../../../../workers/core/rules/random.ts';
import {
  createGame,
  formatBoard,
  GameError,
  loadGame,
  parseBoard,
} from '../../../../workers/tycoon/rules/index.ts';
import { playGame } from './tournament.js';

const ODD_VALUES = [
  null,
  true,
  false,
  0,
  1,
  2,
  3,
  5,
  7,
  39,
  40,
  -1,
  1e13,
  0.5,
  '',
  'hotel',
  [],
  {},
];
const ODD_TEXTS = ['', ',', '"', '\n', ';', '0', '5', '-1', '1,500', 'city', 'jail', 'chance', '='];

/** True saves, one for each kind of pending decision that a few games come to, without their logs. */
export function savesAtEveryDecision() {
  const saves = new Map();
  const keep = (match) => {
    const { agenda, offers, ending } = match.record.state;
    const kind = [...agenda.slice(0, 2).map(({ type }) => type), offers.length, ending].join();
    if (!saves.has(kind)) saves.set(kind, JSON.stringify({ ...JSON.parse(match.save()), log: [] }));
  };
  const kinds = ['expert', 'normal', 'easy', 'expert', 'normal'];
  for (let game = 0; game < 6; game++) {
    playGame(kinds, `saves-${game}`, { shuffleBoard: game === 0, dealtDeeds: game }, keep);
  }
  playGame(kinds, 'saves-simple', { mode: 'simple', maxRounds: 10 }, keep);
  return [...saves.values()];
}

function slots(value, found = []) {
  for (const key of Object.keys(value)) {
    found.push([value, key]);
    if (value[key] && typeof value[key] === 'object') slots(value[key], found);
  }
  return found;
}

function mutateState(state, luck) {
  // Each part is as likely as the next, or the 40 holdings would draw most of the changes.
  const part = pick(luck, [...Object.keys(state), 'agenda', 'agenda', 'agenda', 'players']);
  const inside = state[part] && typeof state[part] === 'object' ? slots(state[part]) : [];
  const [owner, key] = pick(luck, [[state, part], ...inside]);
  const value = owner[key];
  const change = randomInt(luck, 0, 5);
  if (change < 3 && typeof value === 'number') owner[key] += pick(luck, [-1, 1, 2, 10]);
  else if (change < 3 && typeof value === 'boolean') owner[key] = !value;
  else if (change === 3 && Array.isArray(owner)) owner.splice(Number(key), 1);
  else if (change === 4 && Array.isArray(owner)) owner.push(structuredClone(value));
  else owner[key] = structuredClone(pick(luck, ODD_VALUES));
}

/** Whether the input was taken. If it was, the game must be playable. */
function opensAndPlays(open, luck) {
  let match;
  try {
    match = open();
  } catch (error) {
    assert.ok(error instanceof GameError, error);
    return false;
  }
  for (let move = 0; move < 12 && match.status === 'playing'; move++) {
    if (move % 4 === 0) assert.ok(match.view.decision);
    match.act(randomInt(luck, 0, 1) ? match.suggest() : pick(luck, match.legalActions()));
  }
  assert.ok(match.view.standings.length > 0 || match.view.decision);
  return true;
}

/** Gives the number of mutated saves that were taken. The rest were refused with a `GameError`. */
export function fuzzSaves(saves, cases) {
  let taken = 0;
  for (let index = 0; index < cases; index++) {
    const luck = seedRandom(`save-${index}`);
    const save = JSON.parse(pick(luck, saves));
    for (let left = randomInt(luck, 1, 2); left > 0; left--) mutateState(save.state, luck);
    try {
      if (opensAndPlays(() => loadGame(JSON.stringify(save)), luck)) taken++;
    } catch (cause) {
      throw new Error(`Case ${index}: ${JSON.stringify(save.state)}`, { cause });
    }
  }
  return taken;
}

export function fuzzBoards(cases) {
  const clean = formatBoard();
  let taken = 0;
  for (let index = 0; index < cases; index++) {
    const luck = seedRandom(`board-${index}`);
    const rows = clean.split('\n').map((line) => line.split(','));
    for (let left = randomInt(luck, 1, 3); left > 0; left--) {
      const row = pick(luck, rows);
      const column = randomInt(luck, 0, row.length - 1);
      const borrowed = pick(luck, rows)[column] ?? '';
      row[column] = randomInt(luck, 0, 1) ? borrowed : pick(luck, ODD_TEXTS);
    }
    const text = rows.map((row) => row.join()).join('\n');
    const open = () => createGame({ seed: 'fuzz', board: parseBoard(text).board, dealtDeeds: 5 });
    if (opensAndPlays(open, luck)) taken++;
  }
  return taken;
}
