import assert from 'node:assert/strict';
import { randomInt, seedRandom } from '../../../workers/core/rules/random.ts';
import { createGame, loadGame } from '../../../workers/greed/rules/index.ts';

const stream = seedRandom('every throw');
const STRIDE = 500;
const checkpoints = [];
let faces = '';

/** A state of the real generator from which it will throw exactly these dice. */
function generatorFor(dice) {
  while (!faces.includes(dice)) {
    for (let block = 0; block < 100; block++) {
      checkpoints.push([...stream]);
      faces += Array.from({ length: STRIDE }, () => randomInt(stream, 1, 6)).join('');
    }
  }
  const place = faces.indexOf(dice);
  const random = [...checkpoints[Math.floor(place / STRIDE)]];
  for (let drawn = 0; drawn < place % STRIDE; drawn++) randomInt(random, 1, 6);
  return random;
}

/** A match's save, with its state changed by `edit`. */
export function edited(match, edit) {
  const save = JSON.parse(match.save());
  edit(save.state);
  return JSON.stringify(save);
}

/** A game between people, with dice that fall as a test says. Given `scores`, everyone is in. */
export class Rigged {
  constructor({ scores, seats = scores?.length ?? 2, ...options } = {}) {
    const players = Array.from({ length: seats }, () => ({}));
    this.match = createGame({ seed: 'rigged', players, ...options });
    if (!scores) return;
    this.#edit((state) => {
      state.seats = scores.map((score) => ({ score, entered: true, quit: false }));
    });
  }

  get view() {
    return this.match.view;
  }

  get scores() {
    return this.view.players.map(({ score }) => score);
  }

  /** Throws the dice named by a string such as '1155', and gives the types of the events. */
  roll(dice) {
    assert.equal(this.view.diceLeft, dice.length, 'the number of dice to throw');
    this.#edit((state) => (state.random = generatorFor(dice)));
    return this.#act({ type: 'roll' });
  }

  keep(...dice) {
    return this.#act({ type: 'keep', dice });
  }

  bank() {
    return this.#act({ type: 'bank' });
  }

  quit(player) {
    return this.#act({ type: 'quit', player });
  }

  #act(action) {
    const events = this.match.act(action);
    assert.deepEqual(loadGame(this.match.save()).view, this.view, 'the position loads again');
    return events.map(({ type }) => type);
  }

  #edit(edit) {
    this.match = loadGame(edited(this.match, edit));
  }
}
