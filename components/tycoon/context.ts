import type { Values, ViewOf } from '../../workers/core/contract.js';
import type {
  Move,
  Party,
  PlayerView,
  Refused,
  SquareView,
  Tycoon,
} from '../../workers/tycoon/contract.js';
import type { Shell } from '../core/index.js';
import type { Key } from './messages/en.js';

export type View = ViewOf<Tycoon>;
export type TycoonShell = Shell<Tycoon, Key>;

/** The values that messages show as money. */
const AMOUNTS = 'amount cash price minimum limit fee flat shortfall perHouse perHotel'.split(' ');

function known<Item>(item: Item | undefined): Item {
  if (item === undefined) throw new RangeError('The view has no such seat or square.');
  return item;
}

/** What every part of the table works from: the shell, the latest view, and the words for them. */
export class Context {
  /** The table hands in each view before anything is drawn from it. */
  declare view: View;
  /** The square that the player has picked to look at. */
  selected: number | undefined;

  constructor(readonly shell: TycoonShell) {}

  /** Whether moves can be made at all. */
  get live(): boolean {
    return this.view.status === 'playing' && !this.shell.replaying;
  }

  get simple(): boolean {
    return this.view.mode === 'simple';
  }

  /** The seats still in the game, in order of play. */
  get seats(): number[] {
    return this.view.order.filter((seat) => !this.player(seat).bankrupt);
  }

  get people(): number[] {
    return this.seats.filter((seat) => !this.player(seat).bot);
  }

  /** The person most likely to be holding the device. */
  get actor(): number | undefined {
    const { people, view } = this;
    return [view.deciding, view.turn, ...people].find(
      (seat): seat is number => seat !== null && people.includes(seat),
    );
  }

  player(seat: number): PlayerView {
    return known(this.view.players[seat]);
  }

  square(square: number): SquareView {
    return known(this.view.squares[square]);
  }

  nameOf(party: Party): string {
    return party === null ? this.shell.t('bank') : this.player(party).name;
  }

  placeOf(square: number): string {
    return this.square(square).name[this.shell.words.builtIn];
  }

  money(amount: number): string {
    return this.shell.t('money', { amount });
  }

  /** A message in which `player` is shown as `{name}`, `square` as `{deed}`, and amounts as money. */
  readonly say = (key: Parameters<TycoonShell['t']>[0], values: object = {}): string =>
    this.shell.t(key, this.worded({ ...values }));

  worded(values: Values): Values {
    const { player, square } = values;
    const words: Record<string, unknown> = { ...values };
    // A refusal can come before any game, or be about one that never started.
    const view = this.shell.view;
    if (typeof player === 'number') words.name ??= view?.players[player]?.name;
    if (typeof square === 'number' && view?.squares[square]) words.deed = this.placeOf(square);
    for (const name of AMOUNTS) {
      const amount = values[name];
      if (typeof amount === 'number') words[name] = this.money(amount);
    }
    return words;
  }

  why(refusal: Refused | null | undefined): string | undefined {
    return refusal ? this.say(`error.${refusal.code}`, refusal) : undefined;
  }

  select(square: number | undefined): void {
    this.selected = square;
    this.shell.refresh();
  }

  /** Sends a person's move. A refusal is shown, and gives false. */
  send(move: Move): Promise<boolean> {
    this.selected = undefined;
    this.shell.notices.withdraw(undefined);
    if (move.type === 'roll') this.shell.preferences.set('taught', true);
    return this.shell.act(move);
  }
}
