import { html, nothing } from 'lit';
import type { EventOf, OptionsInput, Values } from '../../workers/core/contract.js';
import type { Lianliankan, Options } from '../../workers/lianliankan/contract.js';
import { styles, type Closing, type Table } from '../core/index.js';
import { Music } from './audio/music.js';
import { musicSettings } from './audio/music-settings.js';
import { Board } from './board.js';
import { isPhone } from './fit.js';
import { gauges } from './gauges.js';
import { help } from './help.js';
import type { Key } from './messages/en.js';
import { Remarks } from './remarks.js';
import { closing, cover, levelCleared } from './scenes.js';
import { isOpen, type GameShell, type GameView } from './shell.js';
import { Show } from './show.js';
import { Tools } from './tools.js';

/** The most tiles that stay at a thumb's size on a phone. */
const PHONE_TILES = 104;

export class LianliankanTable implements Table<Lianliankan> {
  readonly #board: Board;
  readonly #remarks: Remarks;
  readonly #show: Show;
  readonly #tools: Tools;
  readonly #music: Music;

  constructor(private readonly shell: GameShell) {
    this.#board = new Board(shell, (why, tiles) => this.#show.mismatch(why, tiles));
    this.#remarks = new Remarks(shell);
    this.#show = new Show(shell, this.#board, this.#remarks);
    this.#tools = new Tools(shell, this.#board.picker);
    this.#music = new Music(shell);
  }

  render(view: GameView): unknown {
    const { shell } = this;
    const board = this.#board;
    const fit = board.fitTo(view);
    const between = view.cleared && view.status !== 'over';
    return html`<div
      class="layout ${fit.arrangement}"
      ${styles({ '--board-height': `${fit.rows * fit.tile.height}px` })}
    >
      <div class="board-area" ?inert=${view.cleared}>${board.render(fit)}</div>
      <div class="panel" part="panel" ?inert=${between}>
        <div class="gauges">
          ${gauges(shell, view, fit.pullOf(view.gravity))} ${this.#remarks.render(this.#advice)}
        </div>
        ${this.#tools.render(view)}
      </div>
      ${between ? levelCleared(shell, view) : nothing}
    </div>`;
  }

  reset(view: GameView): void {
    this.#remarks.clear();
    this.#board.faces.reset();
    this.#board.deal(view);
  }

  present(events: EventOf<Lianliankan>[], view: GameView): Promise<void> | undefined {
    return this.#show.present(events, view);
  }

  updated(): void {
    if (!this.shell.lifecycle.active) return;
    this.#board.stage.watch();
    this.#board.painter.request();
    this.#music.follow();
  }

  engineStarted(): void {
    void this.#music.recall();
  }

  disconnected(): void {
    this.#board.stage.stop();
    this.#remarks.clear();
    this.#board.painter.stop();
    this.#music.release();
  }

  keydown(event: KeyboardEvent): boolean {
    const { key, repeat } = event;
    const { shell } = this;
    const { view } = shell;
    const { picker, grid, fit } = this.#board;
    if (!view || view.status === 'over') return false;
    const paused = view.status === 'paused';
    if (key.toUpperCase() === 'P' && (paused || view.timeLeft !== null)) {
      if (!repeat) void shell.attempt(shell.play.setPaused(!paused));
      return true;
    }
    if (!fit || !isOpen(shell)) return false;
    if (key === 'Escape') return picker.letGo();
    return grid.keydown(event, fit) || this.#tools.keydown(event, view);
  }

  cover(): unknown {
    return cover();
  }

  help(options: Options): unknown {
    const { gravity } = options;
    const fit = this.shell.screen === 'table' ? this.#board.fit : undefined;
    return help(this.shell, options, fit && gravity !== 'varied' ? fit.pullOf(gravity) : gravity);
  }

  closing(view: GameView): Closing {
    return closing(this.shell, view);
  }

  status({ level, lastLevel }: GameView): string {
    const { playingFile } = this.#music;
    const reached = lastLevel > 1 && this.shell.t('level.short', { level, last: lastLevel });
    return [reached, playingFile && `♪ ${playingFile}`].filter(Boolean).join(' · ');
  }

  settings(): unknown {
    return musicSettings(this.shell, this.#music);
  }

  setup(): unknown {
    return this.settings();
  }

  offeredOptions(): OptionsInput<Lianliankan> {
    const { kinds = 0, repeats = 4 } = this.shell.setup.site;
    // A site that asks for a large first deal means it.
    return isPhone(this.#board.stage.size) && Number(kinds) * Number(repeats) <= PHONE_TILES
      ? { maxTiles: PHONE_TILES }
      : {};
  }

  errorValues(code: string, { map }: Values): Values {
    return code === 'map-too-small'
      ? { map: this.shell.words.find(`option.map.${String(map)}`) }
      : {};
  }

  get #advice(): Key | undefined {
    const { shell } = this;
    if (!isOpen(shell)) return undefined;
    if (this.#board.picker.armed) return 'prompt.bomb';
    if (shell.preferences.get('taught', false)) return undefined;
    return shell.options?.pairs ? 'prompt.sides' : 'prompt.first';
  }
}
