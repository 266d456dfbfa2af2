import type { EventOf, GameTypes, Values, ViewOf } from '../../workers/core/contract.js';

/** The `detail` of each event that an element fires. All of them bubble and are composed. */
export interface GameEventDetails<T extends GameTypes> {
  'game-start': { view: ViewOf<T>; seed: string; options: T['options']; resumed: boolean };
  'game-change': { view: ViewOf<T>; events: EventOf<T>[] };
  'game-over': { view: ViewOf<T>; save: string };
  'game-error': { code: string; message: string; values: Values };
}

export type GameEventMap<T extends GameTypes> = {
  [Name in keyof GameEventDetails<T>]: CustomEvent<GameEventDetails<T>[Name]>;
};

export type Emit<T extends GameTypes> = <Name extends keyof GameEventDetails<T>>(
  name: Name,
  detail: GameEventDetails<T>[Name],
) => void;
