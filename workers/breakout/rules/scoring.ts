import { HUNDRED_MILLION } from '../contract.js';
import { MOST_HUNDRED_MILLIONS, MOST_LIVES, type State, type Turn } from './state.js';

const CELEBRATION_TICKS = 220;

/** The nth brick of a rally scores 2^(n−1). */
export function nextWorth({ rally }: State): number {
  return 1 << rally;
}

export function gainLife(state: State): void {
  state.lives = Math.min(state.lives + 1, MOST_LIVES);
}

export function addPoints({ state, events }: Turn, points: number): void {
  state.score += points;
  if (state.score < HUNDRED_MILLION) return;
  state.score -= HUNDRED_MILLION;
  state.hundredMillions = Math.min(state.hundredMillions + 1, MOST_HUNDRED_MILLIONS);
  state.rally = 0;
  gainLife(state);
  state.phase = 'celebration';
  state.wait = CELEBRATION_TICKS;
  events.push({ type: 'hundred-million', count: state.hundredMillions });
}

export function scoreBrick(turn: Turn, cell: number, brick: string): void {
  const { state, events } = turn;
  const points = nextWorth(state);
  state.rally++;
  state.bestRally = Math.max(state.bestRally, state.rally);
  events.push({ type: 'brick-destroyed', cell, brick, points, rally: state.rally });
  addPoints(turn, points);
}

export function endRally({ state, events }: Turn): void {
  if (state.rally === 0) return;
  events.push({ type: 'rally-ended', length: state.rally, points: nextWorth(state) - 1 });
  state.rally = 0;
}
