import type { LevelSet, LevelWarning } from '../../../workers/breakout/contract.js';
import { html } from 'lit';
import type { Dialog } from '../../core/index.js';
import type { BreakoutShell } from '../shell.js';
import { brushName } from './brush.js';

/** Enough to see what kind of thing a file has in it. */
const MOST_WARNINGS = 40;
const MOST_LEVELS_NAMED = 12;

function warningText(shell: BreakoutShell, warning: LevelWarning, firstLevel: number): string {
  const { code, levels, values } = warning;
  const layer = code === 'bonus-replaced' ? 'bonuses' : 'bricks';
  const used = brushName(shell, { layer, letter: String(values.used) });
  const named = levels
    .slice(0, MOST_LEVELS_NAMED)
    .map((level) => level + firstLevel)
    .join(', ');
  const more = levels.length > MOST_LEVELS_NAMED ? '…' : '';
  return shell.t(`warning.${code}`, { ...values, used, levels: named + more });
}

/** What an import had to change or doubt. Levels are numbered as they now stand in the editor. */
export function importReport(shell: BreakoutShell, set: LevelSet, firstLevel: number): Dialog {
  const warnings = set.warnings.slice(0, MOST_WARNINGS);
  return {
    title: () => shell.t('editor.imported', { count: set.levels.length }),
    body: () =>
      html`<div class="prose">
        <ul>
          ${warnings.map((warning) => html`<li>${warningText(shell, warning, firstLevel)}</li>`)}
        </ul>
      </div>`,
    actions: () =>
      html`<button class="button" part="button" data-main @click=${() => shell.dialogs.close()}>
        ${shell.t('editor.back')}
      </button>`,
  };
}
