import { html, nothing } from 'lit';
import { gameError, LIMITS, type GameTypes } from '../../../workers/core/contract.js';
import type { Dialog } from '../dialogs.js';
import { icon, icons } from '../drawing.js';
import { download, fileButton, readFile } from '../files.js';
import type { Shell } from '../shell.js';
import type { SaveInfo } from '../storage/records.js';
import { deleteSave, listSaves, readSave } from '../storage/slots.js';
import { confirm } from './confirm.js';
import { iconButton } from './controls.js';

async function storedText({ id }: SaveInfo): Promise<string> {
  const text = await readSave(id);
  if (text === undefined) throw gameError({ code: 'no-game' });
  return text;
}

/** Named slots, replaced games, and files. */
export class SavesDialog<T extends GameTypes> implements Dialog {
  #saves: SaveInfo[] | undefined;

  constructor(private readonly shell: Shell<T>) {
    void this.#list();
  }

  title(): string {
    return this.shell.t('saves');
  }

  body(): unknown {
    const { t, element, autosave } = this.shell;
    if (element.noSave) return html`<p class="quiet">${t('saves.off')}</p>`;
    return html`
      ${
        autosave.live
          ? html`<form class="inline-form" @submit=${(event: SubmitEvent) => this.#saveAs(event)}>
              <input
                type="text"
                autocomplete="off"
                maxlength=${LIMITS.nameLength}
                aria-label=${t('saves.name')}
                placeholder=${t('saves.name')}
              />
              <button class="button" part="button">${t('saves.save')}</button>
            </form>`
          : nothing
      }
      ${this.#saves?.length === 0 ? html`<p class="quiet">${t('saves.empty')}</p>` : nothing}
      <ul class="rows saves">
        ${this.#saves?.map((save) => this.#row(save))}
      </ul>
    `;
  }

  actions(): unknown {
    const { shell } = this;
    const { t } = shell;
    const importFile = (file: File) => shell.load(readFile(file).then(({ bytes }) => bytes));
    return html`
      <button
        class="button"
        part="button"
        ?disabled=${!shell.autosave.live}
        @click=${() => this.#export(shell.play.exportSave())}
      >
        ${icon(icons.download)}${t('saves.export-game')}
      </button>
      ${fileButton([icon(icons.upload), t('saves.import')], importFile)}
    `;
  }

  #row(save: SaveInfo): unknown {
    const { shell } = this;
    const { t, words } = shell;
    const name = save.name || t(`slot.${save.kind}`);
    return html`<li>
      <span class="grow"
        ><b>${name}</b
        ><small>${words.choice('mode', save.mode)} · ${words.date(save.savedAt)}</small></span
      >
      <button class="button" part="button" @click=${() => shell.load(storedText(save))}>
        ${t('saves.load')}
      </button>
      ${iconButton(icons.download, t('saves.export'), () => this.#export(storedText(save)))}
      ${iconButton(icons.trash, t('saves.delete'), () => this.#delete(save, name))}
    </li>`;
  }

  async #list(): Promise<void> {
    const { autosave, spec, element } = this.shell;
    if (element.noSave) return;
    await autosave.written;
    // Failing storage has its own notice, and files still work without it.
    const saves = await listSaves(spec.id).catch(() => []);
    this.#saves = saves.filter(
      ({ id, key, kind }) =>
        id !== autosave.live?.info.id && (key === autosave.key || kind === 'named'),
    );
    this.shell.refresh();
  }

  async #saveAs(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const { shell } = this;
    const form = event.target as HTMLFormElement;
    const name = form.querySelector('input')?.value.trim() || shell.t('title');
    if (!(await shell.attempt(shell.autosave.saveAs(name)))) return;
    form.reset();
    shell.notices.narrate(shell.t('saves.saved', { name }));
    await this.#list();
  }

  async #export(text: Promise<string>): Promise<void> {
    await this.shell.attempt(text.then((save) => download(this.shell.saveFileName(), save)));
  }

  async #delete({ id }: SaveInfo, name: string): Promise<void> {
    const { shell } = this;
    if (!(await confirm(shell, shell.t('saves.delete'), shell.t('saves.delete.ask', { name }))))
      return;
    await shell.attempt(deleteSave(id));
    await this.#list();
  }
}
