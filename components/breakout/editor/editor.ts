import { html, nothing } from 'lit';
import { LEVEL_LIMITS, type Level } from '../../../workers/breakout/contract.js';
import {
  download,
  fileButton,
  icon,
  iconButton,
  readFile,
  segments,
  type Dialog,
} from '../../core/index.js';
import type { BreakoutShell } from '../shell.js';
import { palette, type Brush, type Layer } from './brush.js';
import { Draft } from './draft.js';
import { details, levelBar, setButtons } from './forms.js';
import { EDIT_ICON, UNDO_ICON } from './icons.js';
import type { Library } from './library.js';
import { importReport } from './report.js';
import { Sheet } from './sheet.js';

const FIRST_BRUSHES: Record<Layer, string> = { bricks: 'r', bonuses: '+' };

/** The level editor: paint, try, export and import. */
export class Editor implements Dialog {
  readonly wide = true;
  readonly #draft: Draft;
  readonly #sheet: Sheet;
  #brush: Brush = { layer: 'bricks', letter: FIRST_BRUSHES.bricks };
  #tried = false;

  constructor(
    private readonly shell: BreakoutShell,
    private readonly library: Library,
  ) {
    this.#draft = new Draft(shell, library);
    this.#sheet = new Sheet(shell, this.#draft, () => this.#brush);
  }

  async open(): Promise<void> {
    const { shell, library } = this;
    await library.sync();
    if (shell.dialogs.top) return;
    shell.dialogs.open(this);
    const unreadable = await library.unreadable();
    if (!unreadable) return;
    shell.notices.show({
      topic: 'levels',
      tone: 'error',
      text: () => shell.t('editor.unreadable'),
      action: {
        label: () => shell.t('saves.export'),
        run: () => download(unreadable.fileName, unreadable.bytes),
      },
    });
  }

  /** A button back to the editor, for a player who has been trying levels from it. */
  wayBack(): unknown {
    const { t, options } = this.shell;
    if (!this.#tried || !options?.levels) return nothing;
    return html`<button class="button to-editor" part="button" @click=${() => this.open()}>
      ${icon(EDIT_ICON)}${t('editor.back')}
    </button>`;
  }

  title(): string {
    return this.shell.t('editor');
  }

  body(): unknown {
    const { shell } = this;
    const { t } = shell;
    const draft = this.#draft;
    const layers = [
      { value: 'bricks', label: t('bricks') },
      { value: 'bonuses', label: t('power-ups') },
    ] as const;
    const choose = (brush: Brush) => {
      this.#brush = brush;
      shell.refresh();
    };
    return html`<div class="editor" part="editor">
      ${levelBar(shell, draft)} ${this.#sheet.render()}
      <div class="tools">
        <div class="layer-bar">
          ${segments(t('editor.layer'), layers, this.#brush.layer, (layer) => choose({ layer, letter: FIRST_BRUSHES[layer] }))}
          ${iconButton(UNDO_ICON, t('editor.undo'), () => this.library.undo())}
        </div>
        ${palette(shell, this.#brush, choose)} ${details(shell, draft)}
        ${setButtons(shell, draft, () => this.#play(draft.listed))}
      </div>
    </div>`;
  }

  actions(): unknown {
    const { shell, library } = this;
    const { t } = shell;
    const empty = library.levels.length === 0;
    return html`
      ${fileButton(t('editor.import'), (file) => shell.attempt(this.#import(file)))}
      <button class="button" part="button" ?disabled=${empty} @click=${() => library.export()}>
        ${t('saves.export')}
      </button>
      <button
        class="button primary"
        part="button main-button"
        ?disabled=${this.#draft.level.bricks.length === 0}
        @click=${() => this.#play([this.#draft.level])}
      >
        ${t('editor.try')}
      </button>
    `;
  }

  closed(): void {
    this.#draft.endStroke();
  }

  async #import(file: File): Promise<void> {
    const { shell, library } = this;
    const set = await library.import((await readFile(file, LEVEL_LIMITS.fileSize)).bytes);
    const first = library.levels.length - set.levels.length;
    this.#draft.show(first);
    if (set.warnings.length > 0) shell.dialogs.open(importReport(shell, set, first));
    else
      shell.notices.show({ text: () => shell.t('editor.imported', { count: set.levels.length }) });
  }

  async #play(levels: Level[]): Promise<void> {
    const { shell } = this;
    const options = { ...shell.setup.request, levels, startLevel: 1 };
    // A whole set is a real game, and is kept like one.
    const starting = levels.length > 1 ? shell.play.start(options) : shell.play.startTrial(options);
    this.#tried = await shell.attempt(starting);
  }
}
