import { html, nothing } from 'lit';
import type { GameError } from '../../workers/core/contract.js';
import { BOARD_FILE_LIMIT, type ParsedBoard } from '../../workers/tycoon/contract.js';
import { download, fileButton, icon, icons, readFile, type KeptFile } from '../core/index.js';
import type { Context } from './context.js';
import { button } from './controls.js';

const KEPT_AS = 'board';
const WARNINGS_SHOWN = 5;

/** A player's own board: imported from a file, kept for later visits, and exported for a spreadsheet. */
export class BoardFiles {
  #imported: (ParsedBoard & { fileName: string }) | undefined;
  #error: GameError | undefined;

  constructor(private readonly context: Context) {}

  /** Brings back the board of an earlier visit, unless the site has given one of its own. */
  async recall(): Promise<void> {
    const { preferences, setup, element } = this.context.shell;
    if (element.locked || setup.site.board) return;
    const file = await preferences.readFile(KEPT_AS);
    // A kept board that cannot be read now is left where it is, and the built-in one is played.
    if (file && !this.#imported) await this.#use(file).catch(() => undefined);
  }

  /** Saves the board on show, or on the first screen, the one that is being set up. */
  export(): Promise<boolean> {
    const { shell } = this.context;
    const text =
      shell.screen === 'table'
        ? shell.query('exportBoard')
        : shell.play.engine
            .call('checkOptions', { board: shell.setup.values.board })
            .then(({ board }) => shell.query('formatBoard', board));
    return shell.attempt(text.then((csv) => download('tycoon-board.csv', csv, 'text/csv')));
  }

  render(): unknown {
    const { context } = this;
    const { say, shell } = context;
    const { board } = shell.setup.values;
    const own = board === this.#imported?.board ? this.#imported : undefined;
    const warnings = own?.warnings ?? [];
    const name = own?.fileName ?? say(board ? 'files.site-board' : 'files.world-board');
    return html`<div class="board-files" role="group" aria-label=${say('option.board')}>
      <p class="field">
        <span class="grow">${say('option.board')}<small>${name}</small></span>
      </p>
      <div class="choices">
        ${fileButton(html`${icon(icons.upload)}${say('files.import')}`, (file) => this.#import(file), '.csv,.tsv,.txt,.json,.xlsx')}
        ${button(context, { label: say('files.export'), does: () => this.export() })}
        ${own ? button(context, { label: say('files.remove'), does: () => this.#remove() }) : nothing}
      </div>
      ${this.#error ? html`<p class="problem" role="alert">${shell.troubles.describe(this.#error)}</p>` : nothing}
      <div role="status">
        ${warnings.slice(0, WARNINGS_SHOWN).map((warning) => html`<small>${shell.t(`warning.${warning.code}`, warning)}</small>`)}
        ${warnings.length > WARNINGS_SHOWN ? html`<small>${say('files.more', { count: warnings.length - WARNINGS_SHOWN })}</small>` : nothing}
      </div>
      <small>${say('files.about')}</small>
    </div>`;
  }

  async #import(chosen: File): Promise<void> {
    const { shell } = this.context;
    try {
      const file = await readFile(chosen, BOARD_FILE_LIMIT);
      await this.#use(file);
      await shell.attempt(shell.preferences.keepFile(KEPT_AS, file));
    } catch (error) {
      this.#error = shell.troubles.report(error, { quietly: true });
      await shell.refreshed();
      // The message is at the foot of a form that scrolls. Only the form is moved, never the page.
      const form = shell.find('.setup-choices');
      form?.scrollTo(0, form.scrollHeight);
    }
  }

  async #use({ fileName, bytes }: KeptFile): Promise<void> {
    const { shell } = this.context;
    const parsed = await shell.query('parseBoard', bytes);
    this.#imported = { ...parsed, fileName };
    this.#error = undefined;
    shell.setup.choose('board', parsed.board);
  }

  #remove(): Promise<boolean> {
    const { shell } = this.context;
    this.#imported = this.#error = undefined;
    shell.setup.choose('board', undefined);
    return shell.attempt(shell.preferences.keepFile(KEPT_AS, undefined));
  }
}
