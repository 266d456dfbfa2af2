import type { Checkpoint, Status } from '../../../workers/core/contract.js';
import { transact, type Transaction } from './database.js';
import { uniqueId, type SaveInfo, type Slot } from './records.js';
import { putSlot, removeSlot, retireSlot, type SaveText } from './slots.js';

/** The save of one game in play. It is whole in memory, and written to its slot bit by bit. */
export class LiveSave implements SaveText {
  pieces: readonly string[] = [];
  tail = '';
  /** A game that is not worth keeping once this one has taken its slot. */
  supersedes: LiveSave | undefined;
  #firstUnwritten = 0;
  #changed = false;

  /**
   * @param revision That of the slot as this tab last saw it, or undefined for a game that is yet
   *   to take the slot over.
   * @param unreadableRevision That of a stored save which failed to open, and is never thrown out.
   */
  constructor(
    public info: SaveInfo,
    private revision: string | undefined,
    private readonly unreadableRevision?: string,
  ) {}

  /** Whether there is anything to write. */
  get changed(): boolean {
    return this.#changed;
  }

  get text(): string {
    return this.pieces.join('') + this.tail;
  }

  /** Takes in a change. One that only reloads the same game is not worth a write of its own. */
  record({ from, pieces, tail }: Checkpoint, status: Status, worthWriting: boolean): void {
    this.pieces = [...this.pieces.slice(0, from), ...pieces];
    this.tail = tail;
    this.info = { ...this.info, status, savedAt: Date.now() };
    this.#firstUnwritten = Math.min(this.#firstUnwritten, from);
    this.#changed ||= worthWriting;
  }

  /** Resolves to `'conflict'` if another tab had moved on, and this game went to a slot of its own. */
  async write(): Promise<'conflict' | 'written'> {
    const { info, pieces, tail } = this;
    const from = this.#firstUnwritten;
    this.#changed = false;
    this.#firstUnwritten = pieces.length;
    try {
      const { id, kind, revision } = await transact(
        ['slots', 'pieces'],
        'readwrite',
        (transaction) => this.#put(transaction, info, { pieces, tail }, from),
      );
      this.revision = revision;
      this.supersedes = undefined;
      this.info = { ...this.info, id, kind };
      return id === info.id ? 'written' : 'conflict';
    } catch (error) {
      this.#changed = true;
      this.#firstUnwritten = Math.min(this.#firstUnwritten, from);
      throw error;
    }
  }

  /** The revision is compared inside the writing transaction, so no other tab can come between. */
  async #put(
    transaction: Transaction<'readwrite'>,
    info: SaveInfo,
    text: SaveText,
    from: number,
  ): Promise<Slot> {
    const slot = await transaction.objectStore('slots').get(info.id);
    if (!slot) return putSlot(transaction, info, text);
    if (this.revision === undefined) {
      if (slot.revision === this.supersedes?.revision) await removeSlot(transaction, slot);
      else await retireSlot(transaction, slot, slot.revision === this.unreadableRevision);
      return putSlot(transaction, info, text);
    }
    if (slot.revision === this.revision) return putSlot(transaction, info, text, { slot, from });
    return putSlot(transaction, { ...info, id: uniqueId(), kind: 'conflict' }, text);
  }
}
