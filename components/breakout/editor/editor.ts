import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import {
  clamp,
  EMPTY,
  LEVEL_LIMITS,
  secondsFor,
  type Level,
} from '../../../workers/breakout/contract.js';
import { readInteger } from '../../../workers/core/contract.js';
import {
  confirm,
  download,
  fileButton,
  icon,
  iconButton,
  icons,
  readFile,
  segments,
  select,
  type Dialog,
} from '../../core/index.js';
import type { BreakoutShell } from '../shell.js';
import { levelLabel } from '../words.js';
import { brushName, painted, palette, type Brush, type Layer } from './brush.js';
import { COPY_ICON, EDIT_ICON, UNDO_ICON } from './icons.js';
import type { Library } from './library.js';
import { importReport } from './report.js';
import { Sheet } from './sheet.js';

const BLANK: Level = { name: '', bricks: [] };
const FIRST_BRUSHES: Record<Layer, string> = { bricks: 'r', bonuses: '+' };

const textOf = ({ target }: Event) => (target as HTMLInputElement).value;

/** The level editor: paint, try, export and import. */
export class Editor implements Dialog {
  readonly wide = true;
  readonly #sheet: Sheet;
  #chosen = 0;
  #brush: Brush = { layer: 'bricks', letter: FIRST_BRUSHES.bricks };
  /** Whether the stroke under way has changed anything yet. A whole stroke is undone at once. */
  #stroking = false;
  #tried = false;

  constructor(
    private readonly shell: BreakoutShell,
    private readonly library: Library,
  ) {
    this.#sheet = new Sheet(shell, {
      level: () => this.#level,
      dab: (cell, erasing) => this.#dab(cell, erasing),
      endStroke: () => this.closed(),
    });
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
    const layers = [
      { value: 'bricks', label: t('bricks') },
      { value: 'bonuses', label: t('power-ups') },
    ] as const;
    const choose = (brush: Brush) => {
      this.#brush = brush;
      shell.refresh();
    };
    return html`<div class="editor" part="editor">
      ${this.#levelBar()} ${this.#sheet.render()}
      <div class="tools">
        <div class="layer-bar">
          ${segments(t('editor.layer'), layers, this.#brush.layer, (layer) => choose({ layer, letter: FIRST_BRUSHES[layer] }))}
          ${iconButton(UNDO_ICON, t('editor.undo'), () => this.library.undo())}
        </div>
        ${palette(shell, this.#brush, choose)}
        <small class="brush-name" aria-hidden="true">${brushName(shell, this.#brush)}</small>
        ${this.#details()}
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
        ?disabled=${this.#level.bricks.length === 0}
        @click=${() => this.#play([this.#level])}
      >
        ${t('editor.try')}
      </button>
    `;
  }

  /** Ends the stroke under way, which closing the editor also does. */
  closed(): void {
    if (this.#stroking) void this.library.sync();
    this.#stroking = false;
  }

  get #index(): number {
    return clamp(this.#chosen, 0, this.library.levels.length - 1);
  }

  /** With no levels yet there is a blank one, which becomes real at its first change. */
  get #level(): Level {
    return this.library.levels[this.#index] ?? BLANK;
  }

  #levelBar(): unknown {
    const { shell, library } = this;
    const { t } = shell;
    const { levels } = library;
    const listed = levels.length > 0 ? levels : [BLANK];
    const choices = listed.map(({ name }, index) => ({
      value: index,
      label: levelLabel(index, name || t('editor.unnamed')),
    }));
    const show = (index: number) => {
      this.#chosen = index;
      shell.refresh();
    };
    const insert = (level: Level) => () => {
      const after = this.#index + 1;
      this.#store(listed.toSpliced(after, 0, level));
      show(after);
    };
    return html`<div class="level-bar">
      ${select(choices, this.#index, show, t('status.level'))}
      ${iconButton(icons.add, t('editor.add'), insert(BLANK))}
      ${iconButton(COPY_ICON, t('editor.copy'), insert(this.#level))}
      ${iconButton(icons.trash, t('editor.delete'), () => this.#store(levels.toSpliced(this.#index, 1)))}
    </div>`;
  }

  #details(): unknown {
    const { t } = this.shell;
    const { levels } = this.library;
    const level = this.#level;
    const { nameLength, leastSeconds, mostSeconds } = LEVEL_LIMITS;
    const set = (changes: Partial<Level>) => this.#store(this.#replacing({ ...level, ...changes }));
    const setSeconds = (event: Event) => {
      const seconds = readInteger(textOf(event));
      set({ seconds: seconds === undefined ? seconds : clamp(seconds, leastSeconds, mostSeconds) });
    };
    return html`<div class="details">
      <label>
        <small>${t('editor.name')}</small>
        <input
          type="text"
          maxlength=${nameLength}
          .value=${live(level.name)}
          @input=${(event: Event) => set({ name: textOf(event) })}
        />
      </label>
      <label>
        <small>${t('editor.seconds')}</small>
        <input
          type="number"
          inputmode="numeric"
          min=${leastSeconds}
          max=${mostSeconds}
          placeholder=${secondsFor({ ...level, seconds: undefined })}
          .value=${String(level.seconds ?? '')}
          @change=${setSeconds}
        />
      </label>
      <button
        class="button"
        part="button"
        ?disabled=${levels.length < 2}
        @click=${() => this.#play(levels)}
      >
        ${t('editor.play-all')}
      </button>
      <button
        class="button"
        part="button"
        ?disabled=${levels.length < 2}
        @click=${() => this.#deleteAll()}
      >
        ${t('editor.delete-all')}
      </button>
    </div>`;
  }

  #replacing(level: Level): Level[] {
    return this.library.levels.toSpliced(this.#index, 1, level);
  }

  #store(levels: Level[]): void {
    try {
      this.library.change(levels);
      void this.library.sync();
    } catch (error) {
      this.shell.report(error);
    }
  }

  #dab(cell: number, erasing: boolean): void {
    const level = painted(this.#level, cell, { ...this.#brush, ...(erasing && { letter: EMPTY }) });
    if (level === this.#level) return;
    this.library.change(this.#replacing(level), { undoable: !this.#stroking });
    this.#stroking = true;
  }

  async #deleteAll(): Promise<void> {
    const { shell } = this;
    const question = shell.t('editor.delete-all.ask', { count: this.library.levels.length });
    if (await confirm(shell, shell.t('editor.delete-all'), question)) this.#store([]);
  }

  async #import(file: File): Promise<void> {
    const { shell, library } = this;
    const set = await library.import((await readFile(file, LEVEL_LIMITS.fileSize)).bytes);
    this.#chosen = library.levels.length - set.levels.length;
    if (set.warnings.length > 0) shell.dialogs.open(importReport(shell, set, this.#chosen));
    else
      shell.notices.show({ text: () => shell.t('editor.imported', { count: set.levels.length }) });
  }

  async #play(levels: Level[]): Promise<void> {
    const { shell } = this;
    this.#tried = await shell.start({ ...shell.setup.request, levels, startLevel: 1 });
  }
}
