import { at, randomInt, range, type Random } from '../../core/rules/index.js';
import type { Action, Ending, GreedEvent, Keep, Options, Throw } from '../contract.js';
import { bestKeep, keepOf } from './scoring.js';
import {
  choiceOf,
  diceLeft,
  diceToChoose,
  hurdlesNow,
  isOver,
  seatsFrom,
  winners,
  type State,
  type Table,
} from './state.js';

export function setup({ players, entry, first }: Options, random: Random): State {
  return {
    random,
    seats: players.map(() => ({ score: 0, entered: entry === 0, quit: false })),
    turn: first,
    round: 1,
    turnScore: 0,
    lastThrow: null,
    ending: null,
    chasers: null,
  };
}

function passDice(table: Table): GreedEvent[] {
  const { state, options } = table;
  const { seats, turn } = state;
  state.turnScore = 0;
  if (options.entryEachRound) at(seats, turn).entered = options.entry === 0;
  state.chasers &&= state.chasers.filter((player) => player !== turn);
  if (isOver(table)) return [];

  const placeInRound = (player: number) => (player - options.first + seats.length) % seats.length;
  state.turn = at(seatsFrom(state, turn + 1), 0);
  if (placeInRound(state.turn) < placeInRound(turn)) state.round++;
  return [{ type: 'turn', player: state.turn }];
}

function endTurn(table: Table, type: Ending['type'], points: number): GreedEvent[] {
  const ending = { type, player: table.state.turn, points };
  table.state.ending = { ...ending };
  return [ending, ...passDice(table)];
}

function getIn({ state: { seats, turn } }: Table): GreedEvent[] {
  const seat = at(seats, turn);
  if (seat.entered) return [];
  seat.entered = true;
  return [{ type: 'entered', player: turn }];
}

function bank(table: Table): GreedEvent[] {
  const { state, options } = table;
  const seat = at(state.seats, state.turn);
  const events = getIn(table);
  seat.score += state.turnScore;
  if (options.finalRound && !state.chasers && seat.score >= options.target) {
    state.chasers = seatsFrom(state, state.turn);
    events.push({ type: 'final-round', player: state.turn });
  }
  return [...events, ...endTurn(table, 'banked', state.turnScore)];
}

function setAside(table: Table, thrown: Throw, keep: Keep): GreedEvent[] {
  const { state, options } = table;
  const { turn: player } = state;
  const { diceLeft, canRoll, canBank } = choiceOf(table, keep);
  thrown.kept = [...keep.dice];
  const turnScore = (state.turnScore += keep.points);
  const events: GreedEvent[] = [{ type: 'kept', player, turnScore, diceLeft, ...keep }];
  if (options.entryBy === 'throw') events.push(...getIn(table));
  if (!canRoll) events.push(...(canBank ? bank(table) : endTurn(table, 'short', turnScore)));
  else if (diceLeft === options.dice) events.push({ type: 'hot-dice', player });
  return events;
}

function roll(table: Table): GreedEvent[] {
  const { state, options } = table;
  const { turn: player, lastThrow: before } = state;
  const dice = range(diceLeft(table)).map(() => randomInt(state.random, 1, 6));
  const aside =
    before?.kept && dice.length < options.dice
      ? [...before.aside, ...before.kept.map((index) => at(before.dice, index)).sort()]
      : [];
  const keep = bestKeep(dice, options.scoring);
  const { points } = keep;
  const fails = points === 0 || points < hurdlesNow(table).toKeep;
  const thrown = { player, dice, kept: fails ? [] : null, aside };
  state.lastThrow = thrown;
  state.ending = null;

  const rolled: GreedEvent = { type: 'rolled', player, dice: [...dice], points, used: keep.dice };
  if (points === 0) return [rolled, ...endTurn(table, 'bust', state.turnScore)];
  if (fails) return [rolled, ...endTurn(table, 'short', points)];
  return options.chooseDice ? [rolled] : [rolled, ...setAside(table, thrown, keep)];
}

function quit(table: Table, player: number): GreedEvent[] {
  const { state } = table;
  const events: GreedEvent[] = [{ type: 'quit', player }];
  state.seats[player] = { score: 0, entered: false, quit: true };
  state.chasers &&= state.chasers.filter((chaser) => chaser !== player);
  if (player !== state.turn && !isOver(table)) return events;
  if (state.turnScore > 0 || diceToChoose(state)) state.lastThrow = null;
  return [...events, ...passDice(table)];
}

function carryOut(table: Table, action: Action): GreedEvent[] {
  switch (action.type) {
    case 'roll':
      return roll(table);
    case 'bank':
      return bank(table);
    case 'quit':
      return quit(table, action.player);
    case 'keep': {
      const thrown = table.state.lastThrow as Throw;
      const keep = keepOf(thrown.dice, action.dice, table.options.scoring) as Keep;
      return setAside(table, thrown, keep);
    }
  }
}

export function apply(table: Table, action: Action): GreedEvent[] {
  const events = carryOut(table, action);
  return isOver(table) ? [...events, { type: 'won', winners: winners(table) }] : events;
}
