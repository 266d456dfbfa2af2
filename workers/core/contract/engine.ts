import type { Refusal } from './errors.js';
import type { ActionOf, EventOf, GameTypes, Result, SuggestRequest, ViewOf } from './game.js';
import type { FileContent } from './text.js';

/** comlink drops a thrown error's code, so refusals cross it as data. */
export type Answer<Value> = { value: Value } | { refusal: Refusal };

/**
 * What changed in a save's text. The text is its pieces (a head, then the log in chunks) followed
 * by its tail (the state), so a move changes only the last piece and the tail.
 */
export interface Checkpoint {
  /** The index of the first of `pieces`. Earlier pieces stand. */
  from: number;
  pieces: string[];
  tail: string;
}

/** `start` and `load` bring another game, `move` changes it, and `replay` only shows one. */
export type UpdateCause = 'start' | 'load' | 'move' | 'replay';

export interface Update<T extends GameTypes> {
  cause: UpdateCause;
  view: ViewOf<T>;
  events: EventOf<T>[];
  /** Present when the view does not follow on from the last one. */
  setup?: { seed: string; options: T['options'] };
  checkpoint?: Checkpoint;
  result?: Result;
  computerToMove: boolean;
  timed: boolean;
  clockRunning: boolean;
}

/** What an engine posts unasked, on the same port as its answers so that the order holds. */
export type EngineMessage<T extends GameTypes> =
  { kind: 'ready' } | { kind: 'update'; update: Update<T> };

/** A place in a replay, counted in actions from the start. */
export interface ReplayPosition {
  index: number;
  length: number;
  /** The nearest places before and after this one that follow a move other than a tick or a pause. */
  previous: number;
  next: number;
}

export interface EngineCalls<T extends GameTypes> {
  ping(): void;
  /** Gives the options with their defaults filled in, and starts nothing. */
  checkOptions(options: unknown): T['options'];
  start(options: unknown): void;
  /** A timed game is loaded paused. */
  load(save: FileContent): void;
  act(action: unknown): EventOf<T>[];
  suggest(request?: SuggestRequest): Promise<ActionOf<T> | null>;
  moveComputer(): Promise<void>;
  /** Pauses a timed game in play, and leaves any other as it is. */
  stopClock(): void;
  /** Puts away the game or replay on show. */
  clear(): void;
  save(): string;
  /** Without a save, moves within the replay already on show. */
  showPosition(save: string | undefined, index: number): ReplayPosition;
  query(name: string, ...args: unknown[]): unknown;
}

export interface EngineApi {
  call(method: keyof EngineCalls<GameTypes>, args: unknown[]): Promise<Answer<unknown>>;
}
