import { html, nothing } from 'lit';
import type { Breakout, GameEvent, Options } from '../../workers/breakout/contract.js';
import type { EventOf } from '../../workers/core/contract.js';
import {
  icon,
  iconButton,
  icons,
  styles,
  type Closing,
  type MenuItem,
  type Table,
} from '../core/index.js';
import { coverPicture } from './art.js';
import { effectList, fieldBanner } from './banners.js';
import { FieldCanvas } from './canvas.js';
import { closing } from './closing.js';
import { Dialogue } from './dialogue.js';
import { Editor } from './editor/editor.js';
import { EDIT_ICON } from './editor/icons.js';
import { Library } from './editor/library.js';
import { help } from './help.js';
import { Controls } from './input/controls.js';
import { byTouch, Pointer } from './input/pointer.js';
import type { Key } from './messages/en.js';
import { narrate } from './narration.js';
import { forgetMissingLevel, guideRow, setupRows } from './setup.js';
import type { BreakoutShell, BreakoutView } from './shell.js';
import { Sounds } from './sounds.js';
import { heatOf, statusLine } from './status.js';
import { levelName } from './words.js';

const SKIP_ICON = 'M5 5v14l10-7zM19 5v14';
const MAIN_ICONS = { serve: 'M12 19V5M6 11l6-6 6 6', pause: icons.pause, resume: icons.play };
/** Time to see the last brick or ball go before the closing screen covers it. */
const LAST_LOOK_MS = 900;

export class BreakoutTable implements Table<Breakout> {
  readonly showsPause = true;
  readonly #canvas: FieldCanvas;
  readonly #controls: Controls;
  readonly #pointer: Pointer;
  readonly #sounds: Sounds;
  readonly #dialogue: Dialogue;
  readonly #library: Library;
  readonly #editor: Editor;
  /** The level that was cleared since the last serve. */
  #cleared: number | undefined;

  constructor(private readonly shell: BreakoutShell) {
    this.#canvas = new FieldCanvas(shell);
    this.#sounds = new Sounds(shell);
    this.#controls = new Controls(shell, this.#canvas, (events) => this.#sounds.play(events));
    this.#pointer = new Pointer(shell, this.#controls);
    this.#dialogue = new Dialogue(shell);
    this.#library = new Library(shell);
    this.#editor = new Editor(shell, this.#library);
  }

  render(view: BreakoutView): unknown {
    const { shell } = this;
    const pointer = this.#pointer;
    const state = this.#controls.running ? 'running' : shell.replaying ? 'replay' : view.status;
    return html`<div class="arena" data-state=${state} @pointermove=${pointer.move}>
      ${statusLine(shell, view)}
      <div
        class="court"
        @pointerdown=${pointer.down}
        @pointerup=${pointer.up}
        @pointercancel=${pointer.up}
        @touchmove=${pointer.holdScroll}
        @click=${pointer.click}
      >
        <div class="pitch" part="field" ${styles(heatOf(view))}>
          <div role="img" aria-label=${shell.t('field', { count: view.bricksLeft })}>
            ${this.#canvas.element}
          </div>
          ${effectList(shell, view)}
          ${this.#prompt(view) ?? fieldBanner(shell, view, this.#cleared)}
        </div>
        <div class="strip ${pointer.thumbDown ? 'held' : ''}" part="strip">
          <span>${shell.t(this.#stripHint(view))}</span>
        </div>
      </div>
      <div class="foot">${this.#dialogue.render(view)} ${this.#buttons(view)}</div>
    </div>`;
  }

  cover(): unknown {
    return coverPicture();
  }

  help(options: Options): unknown {
    return help(this.shell, options);
  }

  closing(view: BreakoutView): Closing {
    return closing(this.shell, view, this.#dialogue.render(view), this.#editor.wayBack());
  }

  reset(view: BreakoutView): void {
    this.#cleared = undefined;
    this.#dialogue.reset(view);
  }

  present(events: EventOf<Breakout>[], view: BreakoutView): Promise<void> | undefined {
    const { shell } = this;
    for (const event of events) {
      if (event.type === 'level-cleared') this.#cleared = event.level;
      if (event.type === 'served') this.#served();
      narrate(shell, event, view);
    }
    this.#dialogue.follow(events, view);
    // What ticks bring about in play is heard sooner, through the controls.
    const unheard = events.filter(({ type }) => shell.replaying || type === 'served');
    this.#sounds.play(unheard as GameEvent[]);
    const guided = this.#controls.running && shell.preferences.get('guide', false);
    if (guided) this.#sounds.guide(view);
    return view.status === 'over' ? shell.motion.wait(LAST_LOOK_MS) : undefined;
  }

  updated(): void {
    this.#canvas.sync();
    this.#controls.sync();
    if (this.shell.screen === 'setup') forgetMissingLevel(this.shell);
  }

  keydown(event: KeyboardEvent): boolean {
    return this.#controls.keydown(event);
  }

  status(view: BreakoutView): string {
    return levelName(this.shell, view);
  }

  menu(): MenuItem[] {
    const { t, element, replaying } = this.shell;
    const run = () => void this.#editor.open();
    return element.locked || replaying ? [] : [{ icon: EDIT_ICON, label: t('editor'), run }];
  }

  settings(): unknown {
    return guideRow(this.shell);
  }

  setup(): unknown {
    return setupRows(this.shell, this.#library, () => this.#editor.open());
  }

  engineStarted(): void {
    this.#canvas.open();
    this.#library.open();
  }

  disconnected(): void {
    this.#canvas.close();
    this.#library.close();
    this.#controls.stop();
    this.#pointer.release();
  }

  #served(): void {
    this.#cleared = undefined;
    if (!this.shell.replaying) this.shell.preferences.set('taught', true);
  }

  #prompt({ status, phase }: BreakoutView): unknown {
    const { t, preferences, replaying } = this.shell;
    const due = status === 'playing' && phase === 'serve' && !replaying;
    if (!due || preferences.get('taught', false)) return undefined;
    return html`<p class="prompt">${t(byTouch() ? 'prompt.touch' : 'prompt.mouse')}</p>`;
  }

  #stripHint({ status, phase }: BreakoutView): Key {
    if (status === 'paused') return 'strip.paused';
    if (phase !== 'serve') return 'strip';
    return this.#pointer.mustLift ? 'strip.lift' : 'strip.serve';
  }

  #buttons({ status, canSkip }: BreakoutView): unknown {
    const { shell } = this;
    const deed = this.#controls.mainDeed;
    const skip = async () => {
      if (status === 'paused') await this.#controls.setPaused(false);
      await shell.act({ type: 'skip' });
      // Space must serve next, and not skip again.
      shell.find('.deeds [data-main]')?.focus({ preventScroll: true });
    };
    const buttons = html`${canSkip ? iconButton(SKIP_ICON, shell.t('skip'), skip) : nothing}
      <button
        class="button primary"
        part="button main-button"
        data-main
        @click=${() => this.#controls.doMain()}
      >
        ${icon(MAIN_ICONS[deed])}${shell.t(deed)}
      </button>`;
    return html`<div class="deeds">
      ${shell.replaying || status === 'over' ? nothing : buttons}
    </div>`;
  }
}
