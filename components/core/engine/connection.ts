import { transfer, wrap, type Remote } from 'comlink';
import {
  gameError,
  type Answer,
  type EngineApi,
  type EngineCalls,
  type EngineMessage,
  type GameTypes,
  type Update,
} from '../../../workers/core/contract.js';
import type { RunningEngine } from './start.js';
import { Watchdog } from './watchdog.js';

export type Method = keyof EngineCalls<GameTypes>;

export interface ConnectionListener<T extends GameTypes> {
  updated(update: Update<T>): void;
  lost(): void;
}

/** Rejects the calls that a closed engine will never answer. */
export class EngineGone extends Error {}

const isCanvas = (value: unknown): value is OffscreenCanvas =>
  typeof OffscreenCanvas !== 'undefined' && value instanceof OffscreenCanvas;

/** comlink calls to one running engine, each of which settles even if the engine dies. */
export class Connection<T extends GameTypes> {
  readonly #api: Remote<EngineApi>;
  readonly #waiting = new Set<(error: Error) => void>();
  readonly #watchdog: Watchdog;
  #clockRunning = false;
  #closed = false;

  constructor(
    readonly engine: RunningEngine,
    listener: ConnectionListener<T>,
  ) {
    const lose = () => {
      if (this.#closed) return;
      this.close();
      listener.lost();
    };
    this.#api = wrap<EngineApi>(engine.port);
    this.#watchdog = new Watchdog(() => void this.#api.call('ping', []), lose);
    engine.port.addEventListener('error', (event) => {
      event.preventDefault();
      lose();
    });
    engine.port.addEventListener('message', (event) => {
      const message = (event as MessageEvent<EngineMessage<T>>).data;
      this.#watchdog.heard();
      if (message.kind !== 'update' || this.#closed) return;
      this.#clockRunning = message.update.clockRunning;
      this.#watch();
      listener.updated(message.update);
    });
  }

  async call(method: Method, args: unknown[]): Promise<unknown> {
    const answer = await new Promise<Answer<unknown>>((resolve, reject) => {
      if (this.#closed) throw new EngineGone();
      this.#waiting.add(reject);
      this.#watch();
      // A canvas is handed over rather than copied. Whatever else cannot be copied is a bad request.
      void this.#api
        .call(method, transfer(args, args.filter(isCanvas)))
        .then(resolve, (error: unknown) => {
          reject(gameError({ code: 'bad-request', detail: String(error) }));
        })
        .finally(() => {
          this.#waiting.delete(reject);
          this.#watch();
        });
    });
    if ('refusal' in answer) throw gameError(answer.refusal);
    return answer.value;
  }

  close(): void {
    this.#closed = true;
    this.engine.stop();
    for (const reject of this.#waiting) reject(new EngineGone());
    this.#watch();
  }

  #watch(): void {
    this.#watchdog.watching = !this.#closed && (this.#waiting.size > 0 || this.#clockRunning);
  }
}
