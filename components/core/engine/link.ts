import {
  GameError,
  type EngineCalls,
  type GameTypes,
  type Update,
} from '../../../workers/core/contract.js';
import { pageError } from '../errors.js';
import { Connection, EngineGone, type Method } from './connection.js';
import { startEngine, type EngineSource, type RunsIn } from './start.js';

export interface LinkOwner<T extends GameTypes> {
  updated(update: Update<T>, restoring: boolean): void;
  /** The save from which a fresh engine takes up the game. */
  lastSave(): string | undefined;
  engineStarted(): void;
}

/** An element's line to its engine. An engine that dies is replaced, and takes up the last save. */
export class EngineLink<T extends GameTypes> {
  runsIn: RunsIn | undefined;
  #connection: Promise<Connection<T>> | undefined;

  constructor(
    private readonly source: EngineSource,
    private readonly owner: LinkOwner<T>,
  ) {}

  open(): void {
    this.#connection = this.#connect();
    // Each call reports a failed start to its own caller.
    this.#connection.catch(() => undefined);
  }

  /** Resolves when the engine is ready for calls. */
  async started(): Promise<void> {
    await this.#connection?.catch(() => {
      throw pageError({ code: 'engine-failed' });
    });
  }

  async close(): Promise<void> {
    const closing = this.#connection;
    this.#connection = undefined;
    const connection = await closing?.catch(() => undefined);
    await connection?.call('stopClock', []).catch(() => undefined);
    connection?.close();
  }

  async call<M extends Method>(
    method: M,
    ...args: Parameters<EngineCalls<T>[M]>
  ): Promise<Awaited<ReturnType<EngineCalls<T>[M]>>> {
    const value = await this.#send(method, args)
      .catch((error: unknown) => {
        // A call that went unanswered never reached the last save, so it is safe to make again.
        if (error instanceof EngineGone) return this.#send(method, args);
        throw error;
      })
      .catch((error: unknown) => {
        throw error instanceof GameError ? error : pageError({ code: 'engine-failed' });
      });
    return value as Awaited<ReturnType<EngineCalls<T>[M]>>;
  }

  async #send(method: Method, args: unknown[]): Promise<unknown> {
    const current = this.#connection;
    if (!current) throw pageError({ code: 'not-connected' });
    const connection = await current;
    try {
      return await connection.call(method, args);
    } catch (error) {
      // A fault in the rules may have left the state half changed.
      const faulted = error instanceof GameError && error.code === 'internal';
      if (faulted && this.#connection === current) {
        connection.close();
        this.open();
      }
      throw error;
    }
  }

  async #connect(): Promise<Connection<T>> {
    const engine = await startEngine(this.source);
    let restoring = true;
    const connection = new Connection<T>(engine, {
      updated: (update) => this.owner.updated(update, restoring),
      lost: () => {
        if (this.#connection && !restoring) this.open();
      },
    });
    this.runsIn = engine.runsIn;
    const save = this.owner.lastSave();
    try {
      if (save !== undefined) await connection.call('load', [save]);
    } catch (error) {
      // A save that is refused must not keep the player from starting or importing another game.
      if (error instanceof EngineGone) throw error;
    }
    restoring = false;
    this.owner.engineStarted();
    return connection;
  }
}
