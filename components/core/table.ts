import type { CSSResult } from 'lit';
import type {
  EventOf,
  GameSpec,
  GameTypes,
  OptionsInput,
  Values,
  ViewOf,
} from '../../workers/core/contract.js';
import type { EngineSource } from './engine/start.js';
import type { Dictionary, Wording } from './messages/wording.js';
import type { Shell } from './shell.js';

export interface MenuItem {
  readonly icon: string;
  readonly label: string;
  run(): void;
}

/** What the closing screen says. */
export interface Closing {
  readonly headline: string;
  readonly body: unknown;
  /** The main button's label, where "Play again" is not the word. */
  readonly again?: string;
}

/**
 * A game's own drawing. It shows the view and sends actions, and decides nothing. Core draws the
 * toolbar, the set-up, the dialogs and the closing screen round it, in the same shadow root.
 */
export interface Table<T extends GameTypes> {
  /** The game in play, filling the stage. The control with `data-main` gets stray focus. */
  render(view: ViewOf<T>): unknown;
  /** The picture on the first screen. */
  cover(): unknown;
  /** The rules in force under these options. */
  help(options: T['options']): unknown;
  closing(view: ViewOf<T>): Closing;

  /** A view that does not follow on from the last: another game, or a jump in a replay. */
  reset?(view: ViewOf<T>): void;
  /**
   * Animates, sounds and narrates what happened. It is called before the new view is drawn, and
   * again at once if more happens. Computers and the closing screen wait for the promise.
   */
  present?(events: EventOf<T>[], view: ViewOf<T>): Promise<void> | void;
  /** Called after every render of the element, whatever screen it shows. */
  updated?(): void;
  /** A key pressed while the table or the pause screen is on top. Returns true if it was used. */
  keydown?(event: KeyboardEvent): boolean;

  /** A short line for the toolbar, such as the round. */
  status?(view: ViewOf<T>): string;
  /** Entries for the menu, with or without a game in play. */
  menu?(): MenuItem[];
  /** Rows for the settings dialog. */
  settings?(): unknown;
  /** Rows for the foot of the set-up form. */
  setup?(): unknown;
  /** Options that suit this device, offered in set-up where the site gave none. */
  offeredOptions?(): OptionsInput<T>;
  /** What changes from one game to its rematch. */
  rematch?(options: T['options']): OptionsInput<T>;
  /** Replaces values that a message cannot show as they are, such as a square's number. */
  errorValues?(code: string, values: Values): Values;
  /** Milliseconds to leave before a computer's move, at normal speed. */
  computerDelay?(view: ViewOf<T>): number;
  /** True if the table draws its own pause screen. */
  readonly showsPause?: boolean;

  /**
   * An engine has started: the first, or one that replaces a dead one and needs its canvas again.
   * The call waits until the first screen is painted or a game is on show, so it is also the time
   * to read the player's kept files.
   */
  engineStarted?(): void;
  /** The element has left the page. It may come back, with a call to `engineStarted`. */
  disconnected?(): void;
}

/** Everything that makes one game's element. */
export interface GameDefinition<T extends GameTypes, Key extends string = string> {
  readonly spec: GameSpec<T['options']>;
  readonly engine: EngineSource;
  /**
   * Beside its own keys, a game gives `title`, `tagline`, `mode.<mode>`, `mode.<mode>.about`,
   * `option.<name>`, `option.<name>.<choice>`, `error.<code>`, and may give `option.<name>.about`.
   */
  readonly dictionaries: { readonly en: Wording; readonly zh: Wording & Dictionary<Key> };
  /** What the first screen needs before its picture comes, such as `--table` and `--on-table`. */
  readonly firstScreenStyles?: CSSResult;
  /** The rest, which can wait until that screen is painted. */
  readonly styles: readonly CSSResult[];
  createTable(shell: Shell<T, Key>): Table<T>;
}
