import { at } from '../../core/rules/index.js';
import { keepOf, STEP } from './scoring.js';
import {
  choices,
  diceLeft,
  diceToChoose,
  hurdlesNow,
  isOver,
  seatsFrom,
  type Table,
} from './state.js';

function seatsFit(table: Table): boolean {
  const { seats, turn, lastThrow, ending } = table.state;
  const named = [turn, lastThrow?.player ?? 0, ending?.player ?? 0];
  return (
    seats.length === table.options.players.length &&
    named.every((player) => player < seats.length) &&
    (!at(seats, turn).quit || isOver(table))
  );
}

function scoresFit({ state, options }: Table): boolean {
  return state.seats.every(({ score, entered, quit }) => {
    if (quit) return score === 0;
    if (entered) return score % STEP === 0;
    return options.entry > 0 && (options.entryEachRound ? score % STEP : score) === 0;
  });
}

function finalRoundFits({ state, options }: Table): boolean {
  const { chasers, seats } = state;
  if (!chasers) return !options.finalRound || seats.every(({ score }) => score < options.target);
  const order = seatsFrom(state, state.turn);
  return options.finalRound && chasers.every((player, place) => player === order[place]);
}

function diceFit({ state: { lastThrow }, options }: Table): boolean {
  if (!lastThrow) return true;
  const { dice, kept, aside } = lastThrow;
  if (dice.length === 0 || dice.length + aside.length !== options.dice) return false;
  if (!kept) return options.chooseDice;
  const real = dice.filter((_, index) => kept.includes(index)).length === kept.length;
  return real && keepOf(dice, kept, options.scoring) !== undefined;
}

function turnFits(table: Table): boolean {
  const { state } = table;
  const choosing = diceToChoose(state);
  if (state.turnScore === 0 && !choosing) return true;
  return (
    state.turnScore % STEP === 0 &&
    state.lastThrow?.player === state.turn &&
    !isOver(table) &&
    (state.turnScore === 0 || hurdlesNow(table).toKeep === 0) &&
    (choosing ? choices(table).length : diceLeft(table)) > 0
  );
}

/** In this order, since each check relies on those before it. */
const CHECKS = {
  seats: seatsFit,
  scores: scoresFit,
  'final round': finalRoundFits,
  dice: diceFit,
  turn: turnFits,
};

export function findFault(table: Table): string | undefined {
  const failed = Object.entries(CHECKS).find(([, fits]) => !fits(table));
  return failed && `no game could have led to its ${failed[0]}`;
}
