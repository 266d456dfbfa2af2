import type { Breakout } from '../../workers/breakout/contract.js';
import type { ViewOf } from '../../workers/core/contract.js';
import type { Shell } from '../core/index.js';
import type { Key } from './messages/en.js';

export type BreakoutShell = Shell<Breakout, Key>;
export type BreakoutView = ViewOf<Breakout>;
