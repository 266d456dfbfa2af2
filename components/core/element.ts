import { LitElement, nothing } from 'lit';
import {
  gameError,
  isRecord,
  readBoolean,
  type ActionOf,
  type EventOf,
  type FileContent,
  type GameTypes,
  type OptionsInput,
  type ReplayPosition,
  type Result,
  type SuggestRequest,
  type ViewOf,
} from '../../workers/core/contract.js';
import { Backstage } from './backstage.js';
import type { RunsIn } from './engine/start.js';
import { pageError } from './errors.js';
import { FocusKeeper } from './focus.js';
import type { SiteMessages } from './messages/words.js';
import { frame, sceneOf } from './screens/frame.js';
import { Shell } from './shell.js';
import { optionNames, plain } from './site-options.js';
import { cardStyles } from './styles/cards.js';
import { StagedStyles } from './styles/stages.js';
import type { GameDefinition } from './table.js';
import { afterRecentFrame, layOutAhead } from './tasks.js';

/** Unlike HTML's own boolean attributes, these can be written `="false"`. */
const flag = { converter: (text: string | null) => text !== null && readBoolean(text) !== false };

/** Each element's inside, kept off the element so that its public surface is the contract alone. */
const shells = new WeakMap<object, unknown>();

export function shellOf<T extends GameTypes>(element: GameElement<T>): Shell<T> {
  return shells.get(element) as Shell<T>;
}

/**
 * The contract that every game's element keeps.
 *
 * @attr {string} lang - The language, else the nearest ancestor's. English and Simplified Chinese are built in.
 * @attr {string} seed - Fixes the luck, so that everyone plays the same game. Only a save of this seed and these options resumes.
 *
 * @fires game-start - `{ view, seed, options, resumed }`: a game began, or was resumed or imported.
 * @fires game-change - `{ view, events }`: something happened. At most ten a second for ticks.
 * @fires game-over - `{ view, save }`: once a game, and never for a replay.
 * @fires game-error - `{ code, message, values }`: something was refused, or storage failed.
 *
 * @slot toolbar - Goes at the start of the toolbar, such as a link back to the site.
 * @slot intro - Goes on the first screen, above the choice of mode.
 * @slot closing - Goes on the closing screen, under the results.
 *
 * @cssprop --parlour-height - The element's height. By default the window's less 16 px, from 340 to 720 px.
 * @cssprop --parlour-accent - The main button and highlights.
 * @cssprop --parlour-accent-text - Text on the accent.
 * @cssprop --parlour-table - The background of the game's own table.
 * @cssprop --parlour-surface - The toolbar, forms and dialogs.
 * @cssprop --parlour-raised - Buttons and fields.
 * @cssprop --parlour-text - Text on the surface.
 * @cssprop --parlour-muted - Secondary text.
 * @cssprop --parlour-border - Lines and edges.
 * @cssprop --parlour-focus - The keyboard's focus ring.
 * @cssprop --parlour-radius - The rounding of corners.
 * @cssprop --parlour-font - The font family.
 *
 * @csspart frame - The whole box.
 * @csspart toolbar - The bar along the top.
 * @csspart title - The game's name in the toolbar.
 * @csspart setup - The first screen.
 * @csspart cover - The picture on the first screen.
 * @csspart table - The game in play.
 * @csspart button - Buttons, other than the pieces of a game.
 * @csspart main-button - The one button that says what happens next.
 * @csspart dialog - The menu, the help and every other dialog.
 * @csspart pause - The pause screen.
 * @csspart closing - The closing screen.
 * @csspart notice - A message over the game.
 * @csspart error - A message about something refused.
 */
export class GameElement<T extends GameTypes> extends LitElement {
  static override properties = {
    theme: {},
    autostart: flag,
    muted: flag,
    locked: flag,
    noSave: { ...flag, attribute: 'no-save' },
    saveKey: { attribute: 'save-key' },
    messages: { attribute: false },
  };

  /** `auto` (the default) follows the device; or `light`, or `dark`. */
  declare theme: string | undefined;
  /** Starts a game at once, where there is no unfinished one to resume. */
  declare autostart: boolean;
  /** Starts silent. The player can still turn the sound on. */
  declare muted: boolean;
  /** Keeps players from changing the options. */
  declare locked: boolean;
  /** Stores nothing on the device. */
  declare noSave: boolean;
  /** Names the stored game. It is read once, when the element joins the page. */
  declare saveKey: string | undefined;
  /** A site's own wording or language: by key, or by language tag and then by key. */
  declare messages: SiteMessages | undefined;

  readonly #shell: Shell<T>;
  readonly #focus = new FocusKeeper(() => this.shadowRoot);

  constructor(definition: GameDefinition<T>) {
    super();
    const early = this.#takeEarlyOptions(optionNames(definition.spec));
    this.autostart = this.muted = this.locked = this.noSave = false;
    this.#shell = new Shell(this, definition);
    shells.set(this, this.#shell);
    // An upgrade reads the attributes next, and properties set before it should win over them.
    queueMicrotask(() => {
      for (const [name, value] of early) this.#shell.siteOptions.set(name, value);
    });
  }

  /** Resolves when the first screen is drawn, with any saved game restored, even if that screen is an error. */
  get ready(): Promise<void> {
    return this.#shell.lifecycle.ready;
  }

  /** What is true in the game now, or null before a game. */
  get view(): ViewOf<T> | null {
    return this.#shell.view ?? null;
  }

  /** How the game on show counts in the statistics, as `{ won, score }`, or null until it is over. */
  get result(): Result | null {
    return this.#shell.play.latest?.result ?? null;
  }

  /** Where the rules run, `'worker'` or `'page'`. Known once `ready` has resolved. */
  get runsIn(): RunsIn | undefined {
    return this.#shell.play.engine.runsIn;
  }

  /** Starts a game. The options given here win over the element's own. */
  async newGame(options: OptionsInput<T> = {}): Promise<void> {
    const { setup, play, siteOptions } = this.#shell;
    await this.#command(() => {
      if (!isRecord(options))
        throw gameError({ code: 'bad-options', value: JSON.stringify(options) });
      setup.site = siteOptions.read();
      const given = Object.entries(plain(options)).filter(
        ([, value]: [string, unknown]) => value !== undefined,
      );
      return play.start(setup.named({ ...setup.site, ...Object.fromEntries(given) }));
    });
  }

  /** Plays an action, and gives what happened. The element runs the clock, so a `tick` is refused. */
  act(action: ActionOf<T>): Promise<EventOf<T>[]> {
    return this.#command(() => this.#shell.play.engine.call('act', plain(action)));
  }

  /** A computer player's move, for the deciding seat unless `player` names another. */
  suggest(request?: SuggestRequest): Promise<ActionOf<T> | null> {
    return this.#command(() => this.#shell.play.engine.call('suggest', plain(request)));
  }

  /** Pauses the game, unless it is already paused. */
  async pause(): Promise<void> {
    await this.#command(() => this.#shell.play.setPaused(true));
  }

  /** Resumes the game, if it is paused. */
  async resume(): Promise<void> {
    await this.#command(() => this.#shell.play.setPaused(false));
  }

  /** The game in play as JSON text. */
  exportSave(): Promise<string> {
    return this.#command(() => this.#shell.play.exportSave());
  }

  /** Loads a save, from its text or a file's bytes. An unfinished game in play is kept as a previous game. */
  async importSave(save: FileContent): Promise<void> {
    await this.#command(() => this.#shell.play.load(save));
  }

  /** Shows a save as it stood after `index` actions, read-only. The game in play is left as it is. */
  showPosition(save: string, index: number): Promise<ReplayPosition> {
    return this.#command(() => this.#shell.play.showPosition(save, index));
  }

  /** Goes back from `showPosition` to the game in play. */
  async closeReplay(): Promise<void> {
    await this.#command(() => this.#shell.play.closeReplay());
  }

  override connectedCallback(): void {
    this.#shell.lifecycle.connect();
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#shell.lifecycle.disconnect();
  }

  override attributeChangedCallback(name: string, old: string | null, text: string | null): void {
    super.attributeChangedCallback(name, old, text);
    this.#shell.siteOptions.setFromAttribute(name, text);
    this.requestUpdate();
  }

  protected override createRenderRoot(): ShadowRoot {
    const { shadowRootOptions, elementStyles } = this.constructor as typeof LitElement;
    const root = this.shadowRoot ?? this.attachShadow(shadowRootOptions);
    const later = [cardStyles, ...this.#shell.definition.styles];
    this.#shell.styles = new StagedStyles(root, elementStyles, later);
    this.#shell.backstage = new Backstage(root, this.renderOptions);
    return root;
  }

  protected override async scheduleUpdate(): Promise<void> {
    if (this.#shell.presenter.busy) await afterRecentFrame();
    await super.scheduleUpdate();
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    await this.#focus.settled;
    return !this.isUpdatePending;
  }

  protected override willUpdate(): void {
    this.#shell.align();
    this.#focus.beforeRender(sceneOf(this.#shell));
  }

  protected override render(): unknown {
    return this.#shell.lifecycle.progress === 'blank' ? nothing : frame(this.#shell);
  }

  protected override updated(): void {
    this.#shell.table.updated?.();
    if (this.#shell.screen === 'table') layOutAhead(this);
    this.#focus.afterRender(this.#shell.dialogs.top ?? this.#shell.screen);
  }

  /** Options set as properties before the script loaded sit on the instance, and hide the accessors. */
  #takeEarlyOptions(names: readonly string[]): [string, unknown][] {
    const early = Object.entries(this).filter(([name]) => names.includes(name));
    for (const [name] of early) Reflect.deleteProperty(this, name);
    return early;
  }

  /** Runs a public method after start-up, and settles once its result is drawn and stored. */
  async #command<Value>(run: () => Promise<Value>): Promise<Value> {
    const shell = this.#shell;
    const started = async () => {
      if (!shell.lifecycle.active) throw pageError({ code: 'not-connected' });
      await this.ready;
      return run();
    };
    const value = await shell.troubles.reporting(started());
    await Promise.all([shell.refreshed(), shell.autosave.written]);
    return value;
  }
}
