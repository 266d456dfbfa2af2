import { GameError, type Values } from '../../workers/core/contract.js';
import { asGameError } from './errors.js';
import type { Notices } from './notices.js';

export interface TroublesOwner {
  readonly notices: Notices;
  onPage(): boolean;
  wording(code: string, values: Values): string | undefined;
  announce(error: GameError): void;
}

/** Tells the player and the site what went wrong, in the element's language. */
export class Troubles {
  #storageCode: string | undefined;

  constructor(private readonly owner: TroublesOwner) {}

  /** Fires `game-error` and shows the error: for a while, or on a `topic` until it is dismissed. */
  report(
    thrown: unknown,
    { quietly = false, topic }: { quietly?: boolean; topic?: string } = {},
  ): GameError {
    const cause = asGameError(thrown);
    const error = new GameError(cause.code, this.describe(cause), cause.values);
    if (!quietly) this.show(error, topic);
    this.owner.announce(error);
    return error;
  }

  /** Reports the failure of some work, and passes it on. */
  reporting<Value>(work: Promise<Value>): Promise<Value> {
    return work.catch((error: unknown) => {
      throw this.report(error);
    });
  }

  show(error: GameError, topic?: string): void {
    if (this.owner.onPage())
      this.owner.notices.show({ text: () => this.describe(error), tone: 'error', topic });
  }

  describe({ code, values, message }: GameError): string {
    return this.owner.wording(code, values) ?? message;
  }

  /** Failing storage is reported once, not at every move, and its notice goes when it recovers. */
  storageChanged(trouble: GameError | undefined): void {
    if (trouble?.code === this.#storageCode) return;
    this.#storageCode = trouble?.code;
    if (trouble) this.report(trouble, { topic: 'storage' });
    else this.owner.notices.withdraw('storage');
  }
}
