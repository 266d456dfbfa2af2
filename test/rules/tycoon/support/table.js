/** Sets up positions, and loads the dice and the decks, for tests of single rules. */
import assert from 'node:assert/strict';
import { randomInt, seedRandom } from '../../../../workers/core/rules/random.ts';
import { createGame, loadGame } from '../../../../workers/tycoon/rules/index.ts';
import { assertRefused } from '../../../support/properties.js';

export const BROWN = [1, 3];
export const LIGHT_BLUE = [6, 8, 9];
export const MAGENTA = [11, 13, 14];
export const ORANGE = [16, 18, 19];
export const RED = [21, 23, 24];
export const YELLOW = [26, 27, 29];
export const GREEN = [31, 32, 34];
export const DARK_BLUE = [37, 39];

const NAMES = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal'];

/** `levels` is one level for all the squares, or one for each. */
export function owned(owner, squares, levels = 0) {
  return squares.map((square, place) => ({ square, owner, level: levels[place] ?? levels }));
}

export function mortgaged(owner, squares) {
  return squares.map((square) => ({ square, owner, mortgaged: true }));
}

/** A generator whose next throws are these. */
function loadedDice(throws) {
  for (let attempt = 0; ; attempt++) {
    const random = seedRandom(String(attempt));
    const trial = [...random];
    const fits = ([first, second]) => randomInt(trial, 0, 35) === (first - 1) * 6 + second - 1;
    if (throws.every(fits)) return random;
  }
}

class Table {
  events = [];

  constructor(match) {
    this.match = match;
  }

  get view() {
    return this.match.view;
  }

  get decision() {
    return this.view.decision;
  }

  /** The kind of decision that is pending, and whose it is. */
  get waiting() {
    return [this.decision.type, this.view.deciding];
  }

  get cash() {
    return this.view.players.map(({ cash }) => cash);
  }

  levels(squares) {
    return squares.map((square) => this.view.squares[square].level);
  }

  owners(squares) {
    return squares.map((square) => this.view.squares[square].owner);
  }

  /** The events of this type in the last move. */
  told(type) {
    return this.events.filter((event) => event.type === type);
  }

  /** Makes a move, and goes on from a save of the result, so that every test also tests rule 32. */
  act(player, type, more) {
    this.events = this.match.act({ type, player, ...more });
    this.match = loadGame(this.match.save());
    return this;
  }

  refuses(code, player, type, more) {
    const before = this.match.save();
    assertRefused(() => this.match.act({ type, player, ...more }), code);
    assert.equal(this.match.save(), before);
    return this;
  }

  /** The player whose turn it is throws these dice. `next` is for a card's fresh throw. */
  roll(first, second, ...next) {
    this.match.record.state.random = loadedDice([[first, second], ...next]);
    return this.act(this.view.turn, 'roll');
  }

  /** Moves a card, such as `chance-09`, to the top of its deck. */
  stack(id) {
    const [deck, number] = id.split('-');
    const { decks } = this.match.record.state;
    decks[deck] = [number - 1, ...decks[deck].filter((card) => card !== number - 1)];
    return this;
  }

  offer(player, to, give, take) {
    return this.act(player, 'offer', { to, give, take });
  }

  /** The addressee answers the offer that is up. */
  answer(type, more) {
    const { player, offer } = this.decision;
    return this.act(player, type, { offer: offer.id, ...more });
  }
}

/** Three people, unless `seats` says otherwise, in a position. */
export function table({ seats = 3, players, deeds = [], turn, ...options } = {}) {
  return new Table(
    createGame({
      seed: 'table',
      players: NAMES.slice(0, seats).map((name) => ({ name })),
      position: { players, deeds: deeds.flat(), turn },
      ...options,
    }),
  );
}
