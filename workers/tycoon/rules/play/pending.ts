/** What the game is waiting for, and from whom. */
import { at } from '../../../core/rules/index.js';
import type { Refused } from '../../contract.js';
import type { State, Task, TaskOf } from '../state.js';
import type { Play } from './play.js';
import { who } from './refusals.js';

export type Awaited = Task['type'] | 'offer' | 'throw';

function isAuctionStep({ type }: Task): boolean {
  return type === 'auction' || type === 'order' || type === 'place';
}

export function inAuction({ agenda }: State): boolean {
  return agenda.length > 0 && isAuctionStep(agenda[0] as Task);
}

/** An offer interrupts anything but an auction (rule 16). */
export function awaited(state: State): Awaited {
  if (state.offers.length > 0 && !inAuction(state)) return 'offer';
  return state.agenda.length > 0 ? (state.agenda[0] as Task).type : 'throw';
}

export function deciding(state: State): number {
  const type = awaited(state);
  if (type === 'throw') return state.turn;
  if (type === 'offer') return at(state.offers, 0).to;
  const task = state.agenda[0] as Task;
  if (task.type === 'auction') return at(task.bidders, 0);
  return task.type === 'order' ? at(task.toAsk ?? [], 0) : task.player;
}

/** The first task, whose type the caller has already checked. */
export function current<Type extends Task['type']>({ state }: Play, _type: Type): TaskOf<Type> {
  return state.agenda[0] as TaskOf<Type>;
}

/** Takes the first task off the agenda. */
export function finish<Type extends Task['type']>({ state }: Play, _type: Type): TaskOf<Type> {
  return state.agenda.shift() as TaskOf<Type>;
}

/** Puts tasks first, except that they never cut into an auction. */
export function schedule({ state: { agenda } }: Play, ...tasks: Task[]): void {
  const place = agenda.findIndex((task) => !isAuctionStep(task));
  agenda.splice(place < 0 ? agenda.length : place, 0, ...tasks);
}

export function checkDecision(play: Play, player: number, type: Awaited): Refused | undefined {
  const decider = deciding(play.state);
  if (decider !== player) return { code: 'not-your-decision', ...who(play, decider) };
  return awaited(play.state) === type ? undefined : { code: 'not-now' };
}

/** Rules 9 and 15: the moment for building and redeeming. */
export function beforeThrow({ agenda, doubles }: State): boolean {
  return agenda.length === 0 && doubles === 0;
}
