import type { GameSpec, Seat } from '../../../../workers/core/contract.js';

export interface Pig {
  options: { mode: 'classic' | 'short'; players: Seat[]; target: number };
  action: { type: 'roll' } | { type: 'hold' };
  event:
    | { type: 'rolled'; player: number; die: number }
    | { type: 'held'; player: number; points: number };
  view: {
    players: (Seat & { score: number })[];
    turnScore: number;
    die: number | null;
    winners: number[];
  };
  queries: object;
}

export const errors = { 'nothing-to-hold': 'Roll before you hold.' } as const;

export const spec: GameSpec<Pig['options']> = {
  id: 'pig',
  options: {
    players: {
      kind: 'seats',
      default: [{}, { bot: 'normal' }],
      min: 2,
      max: 4,
      about: 'Who plays.',
    },
    target: {
      kind: 'integer',
      default: 100,
      min: 10,
      max: 1_000_000,
      about: 'The score that wins.',
    },
  },
  modes: { classic: {}, short: { target: 30 } },
  errors,
};
