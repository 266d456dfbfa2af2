import {
  coreError,
  isRecord,
  type ActionOf,
  type EventOf,
  type FileContent,
  type GameTypes,
  type ReplayPosition,
  type SuggestRequest,
  type Update,
  type UpdateCause,
} from '../contract.js';
import type { Game } from '../rules/game.js';
import { newRecord, Referee } from '../rules/match.js';
import { readSave, writeCheckpoint } from '../rules/save.js';
import { computerMove, computerToMove } from './computers.js';
import { Replay } from './replay.js';
import { runInSlices } from './slices.js';
import { Ticker } from './ticker.js';

/** Ticks reach the page at most ten times a second. */
const TICK_REPORT_MS = 100;
/** With the time that a write takes, this keeps a save less than a second behind. */
const TICK_SAVE_MS = 500;

/** The game that one engine is running: its match, its clock, and the updates sent to the page. */
export class Session<T extends GameTypes, State> {
  #match: Referee<T, State> | undefined;
  #replay: Replay<T, State> | undefined;
  #unreported: EventOf<T>[] = [];
  #reportTimer: ReturnType<typeof setTimeout> | undefined;
  #firstUnsavedPiece = 0;
  #savedAt = 0;
  readonly #ticker: Ticker | undefined;

  constructor(
    readonly game: Game<T, State>,
    private readonly send: (update: Update<T>) => void,
  ) {
    const interval = game.clock?.interval;
    if (interval) this.#ticker = new Ticker(interval, (ms) => this.tick({ type: 'tick', ms }));
  }

  /** The game in play. */
  get match(): Referee<T, State> {
    if (this.#replay) throw coreError({ code: 'read-only' });
    if (!this.#match) throw coreError({ code: 'no-game' });
    return this.#match;
  }

  /** The game on show, which may be a replay. */
  get shown(): Referee<T, State> | undefined {
    return this.#replay?.match ?? this.#match;
  }

  get clockRunning(): boolean {
    const match = this.#match;
    if (this.#replay || match?.status !== 'playing' || !this.#isTimed(match)) return false;
    return this.game.clock?.runs(match.record) === true;
  }

  start(options: unknown): void {
    this.#open(new Referee(this.game, newRecord(this.game, options)), 'start');
  }

  load(save: FileContent): void {
    const match = new Referee(this.game, readSave(this.game, save));
    if (match.status === 'playing' && this.#isTimed(match)) match.act({ type: 'pause' });
    this.#open(match, 'load');
  }

  act(action: unknown): EventOf<T>[] {
    const { match } = this;
    if (isRecord(action) && action.type === 'tick') throw coreError({ code: 'clock-owned' });
    this.#ticker?.catchUp();
    const events = match.act(action);
    this.#unreported.push(...events);
    this.#report('move', true);
    return events;
  }

  /** Applies a tick at once, and tells the page a little later, together with those that follow. */
  tick(action: { type: 'tick' } & Record<string, unknown>): EventOf<T>[] {
    const events = this.match.act(action);
    this.#unreported.push(...events);
    if (this.clockRunning)
      this.#reportTimer ??= setTimeout(() => this.#reportTicks(), TICK_REPORT_MS);
    else this.#report('move', true);
    return events;
  }

  stopClock(): void {
    this.#ticker?.catchUp();
    const match = this.#match;
    if (!this.#replay && match?.status === 'playing' && this.#isTimed(match)) {
      this.act({ type: 'pause' });
    }
  }

  /** Runs long work in slices. Resolves to false if another game took this one's place first. */
  work(steps: Iterable<unknown>): Promise<boolean> {
    const match = this.#match;
    return runInSlices(steps, () => this.#match === match);
  }

  async suggest(request?: SuggestRequest): Promise<ActionOf<T> | null> {
    const { match } = this;
    const steps = this.game.prepare?.(match.record, match.thinkerFor(request).skill);
    return !steps || (await this.work(steps)) ? match.suggest(request) : null;
  }

  async moveComputer(): Promise<void> {
    const match = this.#match;
    if (!match || this.#replay) return;
    const steps = this.game.prepare?.(match.record, match.thinkerFor().skill);
    const { moves } = match.record;
    if (steps && !((await this.work(steps)) && match.record.moves === moves)) return;
    this.#ticker?.catchUp();
    const action = this.shown === match && computerMove(match);
    if (action) this.act(action);
  }

  showPosition(save: string | undefined, index: number): ReplayPosition {
    const replay = save === undefined ? this.#replay : new Replay(this.game, save);
    if (!replay) throw coreError({ code: 'no-game' });
    const events = replay.seek(index);
    const followsOn = events !== undefined && replay === this.#replay;
    this.stopClock();
    this.#replay = replay;
    this.#unreported = followsOn ? events : [];
    this.#report('replay', false, !followsOn);
    return replay.position;
  }

  close(): void {
    this.#match = this.#replay = undefined;
    this.#syncTimers();
  }

  #isTimed(match: Referee<T, State>): boolean {
    return this.game.clock?.applies(match.record.options) === true;
  }

  #open(match: Referee<T, State>, cause: UpdateCause): void {
    // The game that makes way is kept as the previous one, so its last ticks are saved first.
    if (this.clockRunning) this.#report('move', true);
    this.close();
    this.#match = match;
    this.#unreported = [];
    this.#firstUnsavedPiece = 0;
    this.#report(cause, true, true);
    void this.#prepareComputers(match);
  }

  /** Lets the computers think ahead while the game begins. */
  async #prepareComputers({ record, status }: Referee<T, State>): Promise<void> {
    if (status === 'over') return;
    await new Promise((resolve) => setTimeout(resolve));
    for (const skill of new Set(this.game.computers?.(record))) {
      const steps = skill && this.#match?.record === record && this.game.prepare?.(record, skill);
      if (steps) await this.work(steps);
    }
  }

  #syncTimers(): void {
    clearTimeout(this.#reportTimer);
    this.#reportTimer = undefined;
    if (this.#ticker) this.#ticker.running = this.clockRunning;
  }

  #reportTicks(): void {
    this.#report('move', performance.now() - this.#savedAt >= TICK_SAVE_MS);
  }

  #report(cause: UpdateCause, save: boolean, withSetup = false): void {
    this.#syncTimers();
    const match = this.shown as Referee<T, State>;
    const { record } = match;
    const update: Update<T> = {
      cause,
      view: match.view,
      events: this.#unreported.splice(0),
      computerToMove: !this.#replay && computerToMove(match),
      timed: this.#isTimed(match),
      clockRunning: this.clockRunning,
    };
    if (withSetup) update.setup = { seed: record.seed, options: record.options };
    if (match.status === 'over') update.result = this.game.result(record);
    if (save) {
      update.checkpoint = writeCheckpoint(this.game, record, this.#firstUnsavedPiece);
      this.#firstUnsavedPiece = record.log.fullChunks + 1;
      this.#savedAt = performance.now();
    }
    this.send(update);
  }
}
