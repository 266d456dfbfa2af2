import {
  type ActionOf,
  type FileContent,
  type GameSpec,
  type GameTypes,
  type OptionValues,
  type Update,
  type Values,
  type ViewOf,
} from '../../workers/core/contract.js';
import type { Backstage } from './backstage.js';
import { Computers } from './computers.js';
import { Dialogs } from './dialogs.js';
import { Effects } from './effects.js';
import type { GameElement } from './element.js';
import type { Emit } from './events.js';
import { FullScreen } from './full-screen.js';
import { Lifecycle } from './lifecycle.js';
import { en, type CoreKey } from './messages/en.js';
import { languageOf, Words } from './messages/words.js';
import { zh } from './messages/zh.js';
import { Motion, SPEEDS } from './motion.js';
import { Notices } from './notices.js';
import { Play } from './play.js';
import { Presenter } from './presenter.js';
import { Setup } from './setup.js';
import { SiteOptions } from './site-options.js';
import { DEFAULT_VOLUME, Sound } from './sound.js';
import { Autosave } from './storage/autosave.js';
import { Preferences } from './storage/preferences.js';
import type { StagedStyles } from './styles/stages.js';
import { Surroundings } from './surroundings.js';
import type { GameDefinition, Table } from './table.js';
import { Troubles } from './troubles.js';

const COMPUTER_DELAY_MS = 700;

/** Typed as a method, so that core can take the shell of any game, whatever its keys. */
type Translate<Key> = { t(key: Key, values?: Values): string }['t'];
type QueryArguments<Query> = Query extends (...args: infer Args) => unknown ? Args : never;
type QueryResult<Query> = Query extends (...args: never[]) => infer Value ? Awaited<Value> : never;

/** The inside of a game's element: it wires core's parts together, and is all that a table needs. */
export class Shell<T extends GameTypes, Key extends string = string> {
  /** Asks for the element to be drawn again. */
  readonly refresh = (): void => {
    this.element.requestUpdate();
  };

  readonly sound = new Sound();
  readonly motion = new Motion();
  readonly effects = new Effects(this.motion, () => this.find('.effects'));
  readonly dialogs = new Dialogs(this.refresh);
  readonly notices = new Notices(this.refresh);
  readonly troubles: Troubles = new Troubles({
    notices: this.notices,
    onPage: () => this.lifecycle.active,
    wording: (code, values) => this.#errorWording(code, values),
    announce: ({ code, message, values }) => this.#emit('game-error', { code, message, values }),
  });
  readonly presenter: Presenter<T> = new Presenter(this);
  readonly lifecycle: Lifecycle<T> = new Lifecycle(this);
  readonly surroundings: Surroundings;
  readonly fullScreen: FullScreen;
  readonly preferences: Preferences;
  readonly autosave: Autosave;
  readonly siteOptions: SiteOptions;
  readonly setup: Setup;
  readonly play: Play<T>;
  readonly computers: Computers;
  readonly table: Table<T>;
  words: Words;
  /** These two come with the element's shadow root. */
  styles: StagedStyles | undefined;
  backstage: Backstage | undefined;

  #settingUp = false;
  #wordsFor: readonly unknown[] = [];
  #stoppingClock = false;

  constructor(
    readonly element: GameElement<T>,
    readonly definition: GameDefinition<T>,
  ) {
    const { spec, refresh } = this;
    const keeper = { game: spec.id, persists: () => !element.noSave };
    this.words = new Words('en', [{ en, zh }, definition.dictionaries]);
    this.surroundings = new Surroundings(element, refresh);
    this.fullScreen = new FullScreen(element, refresh);
    this.preferences = new Preferences({ ...keeper, changed: refresh });
    this.autosave = new Autosave({
      ...keeper,
      storageChanged: (trouble) => this.troubles.storageChanged(trouble),
      conflicted: (error) => this.troubles.report(error, { topic: 'conflict' }),
    });
    this.siteOptions = new SiteOptions(element, spec, () => this.lifecycle.optionsChanged());
    this.setup = new Setup({
      spec,
      preferences: this.preferences,
      locked: () => element.locked,
      offered: () => this.table.offeredOptions?.() ?? {},
      defaultName: ({ bot }, number) =>
        this.t(bot ? 'seat.default-computer' : 'seat.default-person', { number }),
      changed: refresh,
    });
    this.play = new Play<T>(definition.engine, this.autosave, {
      emit: this.#emit,
      origin: () => this.setup.origin,
      shown: (update) => this.#show(update),
      engineStarted: () => this.lifecycle.engineStarted(),
    });
    this.computers = new Computers({
      mayMove: () =>
        this.computerToMove && this.#inView && !this.dialogs.top && !this.presenter.busy,
      delay: () =>
        ((this.view && this.table.computerDelay?.(this.view)) ?? COMPUTER_DELAY_MS) /
        this.motion.speed,
      move: () => this.troubles.reporting(this.play.engine.call('moveComputer')),
      changed: refresh,
    });
    this.table = definition.createTable(this);
  }

  get spec(): GameSpec {
    return this.definition.spec;
  }

  get view(): ViewOf<T> | undefined {
    return this.play.latest?.view;
  }

  /** The options of the game on show. */
  get options(): T['options'] | undefined {
    return this.play.setup?.options;
  }

  /** True while a replay is on show, when the table must offer no moves. */
  get replaying(): boolean {
    return this.play.replaying;
  }

  /** True when a computer will move next, whether in its turn or out of it. */
  get computerToMove(): boolean {
    return this.play.latest?.computerToMove ?? false;
  }

  get screen(): 'setup' | 'table' {
    return this.view && !this.#settingUp ? 'table' : 'setup';
  }

  set screen(screen: 'setup' | 'table') {
    this.#settingUp = screen === 'setup';
    this.dialogs.closeAll();
    this.refresh();
  }

  get dark(): boolean {
    const theme = this.element.theme?.trim().toLowerCase();
    return theme === 'dark' || (theme !== 'light' && this.surroundings.prefersDark);
  }

  get muted(): boolean {
    return this.element.muted || this.preferences.get('muted', false);
  }

  set muted(muted: boolean) {
    if (!muted) this.element.muted = false;
    this.preferences.set('muted', muted);
  }

  readonly t: Translate<Key | CoreKey> = (key, values) => this.words.find(key, values) ?? key;

  /** Sound may start only on a player's own tap or key. */
  readonly allowSound = ({ isTrusted }: Event): void => {
    if (isTrusted) this.sound.allow();
  };

  /** Draws the element again, and resolves when that is done. */
  async refreshed(): Promise<void> {
    this.refresh();
    await this.element.updateComplete;
  }

  find(selector: string): HTMLElement | null {
    return this.element.shadowRoot?.querySelector(selector) ?? null;
  }

  /** Sends the player's action. A refusal is shown, and gives false. */
  act(action: ActionOf<T>): Promise<boolean> {
    return this.attempt(this.play.engine.call('act', action));
  }

  /** Puts one of the game's named questions to the engine. Rejects on a refusal. */
  query<Name extends keyof T['queries'] & string>(
    name: Name,
    ...args: QueryArguments<T['queries'][Name]>
  ): Promise<QueryResult<T['queries'][Name]>> {
    return this.play.engine.call('query', name, ...args) as Promise<
      QueryResult<T['queries'][Name]>
    >;
  }

  /** Starts a game for the player. A refusal is shown, and gives false. */
  start(options: OptionValues): Promise<boolean> {
    return this.attempt(this.play.start(this.setup.named(options)));
  }

  /** Starts a game with the options of the one on show, and the site's seed if it has one. */
  restart(changes: OptionValues = {}): Promise<boolean> {
    return this.start({ ...this.options, seed: this.setup.site.seed, ...changes });
  }

  load(save: FileContent | Promise<FileContent>): Promise<boolean> {
    return this.attempt(Promise.resolve(save).then((content) => this.play.load(content)));
  }

  /** Whether some work succeeded. If not, the player and the site are told why. */
  attempt(work: Promise<unknown>): Promise<boolean> {
    return this.troubles.reporting(work).then(
      () => true,
      () => false,
    );
  }

  saveFileName(): string {
    return `${this.spec.id}-${new Date().toISOString().slice(0, 10)}.json`;
  }

  /** Brings the parts into line with the page and the player's settings, before each render. */
  align(): void {
    const { preferences, motion } = this;
    const speeds: Partial<Record<string, number>> = SPEEDS;
    this.#chooseWords();
    this.adoptStyles();
    motion.reduced = this.surroundings.prefersReducedMotion;
    motion.speed = speeds[preferences.get('speed', 'normal')] ?? 1;
    this.sound.level = this.muted ? 0 : preferences.get('volume', DEFAULT_VOLUME);
    this.computers.schedule();
    this.#stopClockIfUnwatched();
  }

  /** Gives the element the styles for what it is showing. */
  adoptStyles(): void {
    const { progress } = this.lifecycle;
    if (progress === 'blank') return;
    if (progress === 'unseen') this.styles?.prepare();
    else if (progress === 'shown' && !this.view && !this.dialogs.top)
      this.styles?.adoptFirstScreen();
    else this.styles?.adoptAll();
  }

  /** Stops whatever would go on by itself after the element has left the page. */
  fallSilent(): void {
    this.computers.schedule();
    this.motion.finish();
    this.notices.withdraw(undefined);
    this.sound.close();
  }

  get #inView(): boolean {
    return this.surroundings.visible && this.screen === 'table';
  }

  readonly #emit: Emit<T> = (name, detail) => {
    this.element.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  };

  #chooseWords(): void {
    const { messages } = this.element;
    const language = languageOf(this.element);
    if (this.#wordsFor[0] === language && this.#wordsFor[1] === messages) return;
    this.#wordsFor = [language, messages];
    this.words = new Words(language, [{ en, zh }, this.definition.dictionaries], messages);
  }

  #errorWording(code: string, values: Values): string | undefined {
    this.#chooseWords();
    const shown = { ...values, ...this.table.errorValues?.(code, values) };
    return this.words.find(`error.${code}`, shown);
  }

  #stopClockIfUnwatched(): void {
    const { top } = this.dialogs;
    const watched = this.#inView && (!top || top.keepsClock);
    if (watched || !this.play.latest?.clockRunning || this.#stoppingClock || !this.lifecycle.active)
      return;
    this.#stoppingClock = true;
    void this.attempt(this.play.engine.call('stopClock')).then(() => (this.#stoppingClock = false));
  }

  #show(update: Update<T>): void {
    this.lifecycle.introduceEngine();
    if (update.setup) {
      this.screen = 'table';
      for (const topic of [undefined, 'stored-save']) this.notices.withdraw(topic);
    }
    this.computers.reconsider(update.computerToMove, update.setup !== undefined);
    this.presenter.show(update);
    this.refresh();
  }
}
