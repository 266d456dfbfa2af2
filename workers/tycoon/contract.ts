/** What Tycoon's engine and its table both know. */
import type { Action } from './contract/actions.js';
import type { GameEvent } from './contract/events.js';
import type { Options } from './contract/options.js';
import type { Queries } from './contract/queries.js';
import type { View } from './contract/view.js';

export type * from './contract/actions.js';
export * from './contract/board.js';
export * from './contract/errors.js';
export type * from './contract/events.js';
export * from './contract/options.js';
export type * from './contract/queries.js';
export * from './contract/reasons.js';
export type * from './contract/view.js';

export interface Tycoon {
  options: Options;
  action: Action;
  event: GameEvent;
  view: View;
  queries: Queries;
}
