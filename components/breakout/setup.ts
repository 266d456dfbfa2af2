import { html, nothing } from 'lit';
import type { Level } from '../../workers/breakout/contract.js';
import { field, icon, select, toggle } from '../core/index.js';
import { EDIT_ICON } from './editor/icons.js';
import type { Library } from './editor/library.js';
import type { Key } from './messages/en.js';
import type { BreakoutShell } from './shell.js';
import { BUILT_IN_COUNT, levelLabel } from './words.js';

/** The names in the set that the next game will play. A site's set has not been checked yet. */
function levelNames({ t, setup }: BreakoutShell): unknown[] {
  const given = setup.values.levels as Level[] | { levels?: unknown } | null;
  const levels = Array.isArray(given) ? given : given?.levels;
  if (Array.isArray(levels)) return levels.map((level: Partial<Level> | null) => level?.name);
  return Array.from({ length: BUILT_IN_COUNT }, (_, index) => t(`level.${index + 1}` as Key));
}

/** The level to start on is remembered from visit to visit, but the set that it was in is not. */
export function forgetMissingLevel(shell: BreakoutShell): void {
  const { setup } = shell;
  const { startLevel } = setup.request;
  if (startLevel !== setup.site.startLevel && Number(startLevel) > levelNames(shell).length) {
    setup.choose('startLevel', undefined);
  }
}

function setPicker(shell: BreakoutShell, { levels }: Library): unknown {
  const { t, setup } = shell;
  const choices = [
    { value: false, label: t(setup.site.levels ? 'setup.site-levels' : 'setup.built-in') },
    { value: true, label: t('setup.own-levels', { count: levels.length }) },
  ];
  const choose = (own: boolean) => {
    setup.choose('levels', own ? levels : undefined);
    setup.choose('startLevel', undefined);
  };
  return field(t('option.levels'), select(choices, setup.values.levels === levels, choose));
}

/** The sound guide's switch. It is a setting, but is offered with practice too, where it is of most use. */
export function guideRow({ t, preferences }: BreakoutShell): unknown {
  const guide = toggle(preferences.get('guide', false), (on) => preferences.set('guide', on));
  return field(t('settings.guide'), guide, t('settings.guide.about'));
}

/** The foot of the set-up form: which levels to play, from which one, and the way to the editor. */
export function setupRows(shell: BreakoutShell, library: Library, edit: () => unknown): unknown {
  const { t, setup } = shell;
  const levels = levelNames(shell).map((name, index) => ({
    value: index + 1,
    label: levelLabel(index, name),
  }));
  return html`
    ${library.levels.length > 0 ? setPicker(shell, library) : nothing}
    ${field(
      t('option.startLevel'),
      select(levels, setup.values.startLevel, (level) => setup.choose('startLevel', level)),
    )}
    ${setup.values.mode === 'practice' ? guideRow(shell) : nothing}
    <button class="button to-editor" part="button" @click=${edit}>
      ${icon(EDIT_ICON)}${t('editor')}
    </button>
  `;
}
