import { transact, type Transaction } from './database.js';
import { uniqueId, type SaveInfo, type Slot, type SlotKind } from './records.js';

/** How many replaced games of each kind are kept for a game. Slots of other kinds are all kept. */
const KEPT: Partial<Record<SlotKind, number>> = { previous: 20, finished: 50 };

export interface SaveText {
  readonly pieces: readonly string[];
  readonly tail: string;
}

type Reading = Transaction<'readonly'> | Transaction<'readwrite'>;
type Writing = Transaction<'readwrite'>;

export function currentSlotId(game: string, key: string): string {
  return `${game}:${key}`;
}

function piecesOf(body: string, from = 0): IDBKeyRange {
  return IDBKeyRange.bound([body, from], [body, Infinity]);
}

export function infoOf({
  id,
  game,
  key,
  kind,
  name,
  savedAt,
  status,
  mode,
  seed,
  origin,
}: SaveInfo): SaveInfo {
  return { id, game, key, kind, name, savedAt, status, mode, seed, origin };
}

export async function textOf(transaction: Reading, slot: Slot): Promise<string> {
  const pieces = await transaction.objectStore('pieces').getAll(piecesOf(slot.body));
  return pieces.join('') + slot.tail;
}

/** Writes a slot. Given the slot as it stands, only the pieces from `from` on are written again. */
export async function putSlot(
  transaction: Writing,
  info: SaveInfo,
  { pieces, tail }: SaveText,
  over?: { slot: Slot; from: number },
): Promise<Slot> {
  const body = over?.slot.body ?? uniqueId();
  const from = over?.from ?? 0;
  const slot: Slot = { ...info, revision: uniqueId(), body, tail };
  const store = transaction.objectStore('pieces');
  await Promise.all([
    ...pieces.slice(from).map((piece, offset) => store.put(piece, [body, from + offset])),
    store.delete(piecesOf(body, pieces.length)),
    transaction.objectStore('slots').put(slot),
  ]);
  return slot;
}

export async function removeSlot(transaction: Writing, { id, body }: Slot): Promise<void> {
  await Promise.all([
    transaction.objectStore('slots').delete(id),
    transaction.objectStore('pieces').delete(piecesOf(body)),
  ]);
}

const newestFirst = (a: SaveInfo, b: SaveInfo) => b.savedAt - a.savedAt;

export function retiredKind({ status }: Pick<SaveInfo, 'status'>): SlotKind {
  return status === 'over' ? 'finished' : 'previous';
}

/** Moves a slot aside to make room for another game. */
export async function retireSlot(
  transaction: Writing,
  slot: Slot,
  unreadable = false,
): Promise<void> {
  const kind = unreadable ? 'unreadable' : retiredKind(slot);
  const slots = transaction.objectStore('slots');
  const others = (await slots.index('game').getAll(slot.game)).filter(
    (other) => other.kind === kind,
  );
  for (const oldest of others.sort(newestFirst).slice((KEPT[kind] ?? Infinity) - 1)) {
    await removeSlot(transaction, oldest);
  }
  await slots.delete(slot.id);
  await slots.put({ ...slot, id: uniqueId(), kind });
}

export function readSlot(id: string): Promise<{ slot: Slot; text: string } | undefined> {
  return transact(['slots', 'pieces'], 'readonly', async (transaction) => {
    const slot = await transaction.objectStore('slots').get(id);
    return slot && { slot, text: await textOf(transaction, slot) };
  });
}

/** The stored games, of one game or of all, newest first. */
export async function listSaves(game?: string): Promise<SaveInfo[]> {
  const slots = await transact(['slots'], 'readonly', (transaction) =>
    transaction.objectStore('slots').index('game').getAll(game),
  );
  return slots.map(infoOf).sort(newestFirst);
}

/** A stored game's text, as `importSave`, `showPosition` and `verify` take it. */
export async function readSave(id: string): Promise<string | undefined> {
  return (await readSlot(id))?.text;
}

export function deleteSave(id: string): Promise<void> {
  return transact(['slots', 'pieces'], 'readwrite', async (transaction) => {
    const slot = await transaction.objectStore('slots').get(id);
    if (slot) await removeSlot(transaction, slot);
  });
}

export async function addNamedSlot(info: SaveInfo, name: string, text: SaveText): Promise<void> {
  await transact(['slots', 'pieces'], 'readwrite', (transaction) =>
    putSlot(transaction, { ...info, id: uniqueId(), kind: 'named', name }, text),
  );
}
