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
import { shortNames } from './names.js';

export type View = ViewOf<Tycoon>;
export type TycoonShell = Shell<Tycoon, Key>;

/** The values that messages show as money. */
const AMOUNTS = 'amount cash price minimum limit fee flat shortfall perHouse perHotel'.split(' ');

/** From here up, an amount is too long for a square or a small panel. */
const LONG_AMOUNT = 10_000;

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
  #shortNames: [name: string, short: string][] = [];

  constructor(readonly shell: TycoonShell) {}

  /** Starts on a view that does not follow from the last. */
  reset(view: View): void {
    this.view = view;
    this.selected = undefined;
    this.#shortNames = shortNames(view.players.map(({ name }) => name));
  }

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

  /** A number where there is little room: "12.3k" for 12,345. It is never rounded up. */
  briefNumber(amount: number): string {
    if (amount < LONG_AMOUNT) return String(amount);
    const { builtIn } = this.shell.words;
    const [unit, sign] = builtIn === 'zh' ? [1e4, '万'] : amount < 1e6 ? [1e3, 'k'] : [1e6, 'M'];
    const steps = amount < 100 * unit ? 10 : 1;
    return `${Math.floor((amount * steps) / unit) / steps}${sign}`;
  }

  briefMoney(amount: number): string {
    return this.shell.t('money', {
      amount: amount < LONG_AMOUNT ? amount : this.briefNumber(amount),
    });
  }

  /** Text with long names cut short, for where they would crowd out the rest of it. */
  shorten(text: string): string {
    return this.#shortNames.reduce((cut, [name, short]) => cut.split(name).join(short), text);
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
