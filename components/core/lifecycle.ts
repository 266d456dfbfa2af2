import type { GameTypes } from '../../workers/core/contract.js';
import { asGameError, pageError } from './errors.js';
import { download } from './files.js';
import type { Shell } from './shell.js';
import { nothingStored } from './storage/database.js';
import type { Slot } from './storage/records.js';
import { saveKeyFor } from './storage/save-key.js';
import { afterPaint, layOutAhead } from './tasks.js';

/**
 * How far the first screen has come.
 * - `blank`: nothing is drawn. A worker and a database both need the page's thread in order to start,
 *   and drawing an empty frame would keep them waiting.
 * - `unseen`: it is drawn off the page while the engine starts, and so is laid out and painted once.
 * - `shown`: it is on the page.
 * - `painted`: what Play need not wait for can follow, such as the cover's picture.
 */
type Progress = 'blank' | 'unseen' | 'shown' | 'painted';

/** How long an element may show nothing before it shows what it has, if only an empty frame. */
const BLANK_LIMIT_MS = 250;

/** With the script in `<head>`, an element is connected before its children have been parsed. */
async function childrenParsed(element: Element): Promise<void> {
  if (document.readyState !== 'loading' || element.nextSibling) return;
  await new Promise((resolve) =>
    document.addEventListener('readystatechange', resolve, { once: true }),
  );
}

/** Brings an element to its first screen when it joins a page, and frees it when it leaves. */
export class Lifecycle<T extends GameTypes> {
  /** Resolves when the first screen is drawn. It never rejects. */
  ready: Promise<void>;
  /** False until there is a first screen to draw. */
  opened = false;
  progress: Progress = 'blank';
  #resolveFirst: () => void = () => undefined;
  #active = false;
  #everConnected = false;
  #steps = Promise.resolve();
  #checkDue = false;
  /** True from an engine's start until the table has been told of it. */
  #engineIsNew = false;

  constructor(private readonly shell: Shell<T>) {
    this.ready = new Promise((resolve) => (this.#resolveFirst = resolve));
  }

  get active(): boolean {
    return this.#active;
  }

  connect(): void {
    if (this.#active) return;
    this.#active = true;
    // Later connections must wait for the last engine to close, but the first has nothing to wait for.
    if (!this.#everConnected) this.shell.play.engine.open();
    this.#everConnected = true;
    this.shell.surroundings.watch();
    this.ready = this.#steps = this.#steps.then(() => this.#open()).then(this.#resolveFirst);
  }

  /** Put off by a microtask, so that an element that is only being moved keeps its engine. */
  disconnect(): void {
    queueMicrotask(() => {
      const { shell } = this;
      if (shell.element.isConnected || !this.#active) return;
      this.#active = false;
      shell.surroundings.unwatch();
      shell.fallSilent();
      this.#steps = this.#steps.then(async () => {
        await shell.play.engine.close();
        shell.fallSilent();
        shell.table.disconnected?.();
      });
    });
  }

  /** Checks the site's options once they have stopped changing. */
  optionsChanged(): void {
    if (this.#checkDue) return;
    this.#checkDue = true;
    void this.#steps.then(
      () => this.#checkDue && this.opened && this.#active && this.#checkOptions(),
    );
  }

  engineStarted(): void {
    this.#engineIsNew = true;
    this.introduceEngine();
  }

  /** Tells the table of a new engine, as soon as what it does then will not hold up the first screen. */
  introduceEngine(): void {
    const { view, table } = this.shell;
    if (!this.#engineIsNew || !this.#active || (!view && this.progress !== 'painted')) return;
    this.#engineIsNew = false;
    table.engineStarted?.();
  }

  async #open(): Promise<void> {
    const { shell } = this;
    if (this.opened) shell.play.engine.open();
    const slow = setTimeout(() => this.#show(), BLANK_LIMIT_MS);
    try {
      await (this.opened ? this.#checkOptions() : this.#openFirstScreen());
    } catch (error) {
      shell.setup.error = shell.troubles.report(error, { quietly: true });
    }
    clearTimeout(slow);
    if (!this.opened) this.#draw();
    this.#show();
    await shell.element.updateComplete;
    if (shell.screen === 'setup') layOutAhead(shell.element);
    void afterPaint()
      .then(afterPaint)
      .then(() => {
        this.progress = 'painted';
        this.introduceEngine();
        shell.refresh();
      });
  }

  #draw(): void {
    this.opened = true;
    if (this.progress === 'blank') this.progress = 'unseen';
    this.shell.refresh();
  }

  #show(): void {
    if (this.progress === 'painted') return;
    const { shell } = this;
    if (this.progress === 'blank') shell.refresh();
    this.progress = 'shown';
    shell.adoptStyles();
    shell.backstage?.reveal();
    // Not in the template: a pointer listener has the browser make a frame, even off the page.
    shell.element.shadowRoot?.addEventListener('pointerup', shell.allowSound, { capture: true });
  }

  /** Reads the player's settings, and gives the game that they left, if any. */
  async #readStored(): Promise<{ slot: Slot; text: string } | undefined> {
    const { element, autosave, preferences, troubles } = this.shell;
    if (element.noSave || (await nothingStored())) return undefined;
    try {
      const [stored] = await Promise.all([autosave.readStored(), preferences.load()]);
      return stored;
    } catch (error) {
      troubles.storageChanged(asGameError(error));
      return undefined;
    }
  }

  async #openFirstScreen(): Promise<void> {
    const { element, autosave, setup, play } = this.shell;
    await childrenParsed(element);
    autosave.key = saveKeyFor(element, element.saveKey);
    const stored = await this.#readStored();
    const checking = this.#checkOptions();
    const fits = stored && setup.admits(stored.slot);
    // With no game to bring up, the first screen is drawn while the engine is still starting.
    if (!fits && !element.autostart) this.#draw();
    const valid = await checking;

    const autostart = element.autostart && valid;
    if (fits && !(autostart && stored.slot.status === 'over')) {
      await this.#resume(stored.slot, stored.text);
      if (!valid && setup.error && play.latest) this.shell.troubles.show(setup.error, 'options');
    } else if (autostart) {
      await play.start(setup.named(setup.site));
      await autosave.written;
    }
  }

  async #resume(slot: Slot, text: string): Promise<void> {
    const { shell } = this;
    try {
      await shell.play.resume(slot, text);
    } catch (error) {
      shell.autosave.markUnreadable(slot);
      const cause = shell.troubles.report(error, { quietly: true });
      shell.notices.show({
        topic: 'stored-save',
        tone: 'error',
        text: () =>
          shell.troubles.describe(
            pageError({ code: 'stored-save-unreadable', cause: shell.troubles.describe(cause) }),
          ),
        action: {
          label: () => shell.t('saves.export'),
          run: () => download(shell.saveFileName(), text),
        },
      });
    }
  }

  /** Whether the site's options make a game. If not, the element says why. */
  async #checkOptions(): Promise<boolean> {
    const { shell } = this;
    const { setup } = shell;
    this.#checkDue = false;
    try {
      setup.site = shell.siteOptions.read();
      const { engine } = shell.play;
      const asksNothing = Object.keys(setup.site).length === 0;
      await (asksNothing ? engine.started() : engine.call('checkOptions', setup.site));
      setup.error = undefined;
      shell.notices.withdraw('options');
    } catch (error) {
      setup.error = shell.troubles.report(error, { quietly: true });
      if (shell.screen === 'table') shell.troubles.show(setup.error, 'options');
    }
    return !setup.error;
  }
}
