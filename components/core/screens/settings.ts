import { html } from 'lit';
import type { GameTypes } from '../../../workers/core/contract.js';
import type { Dialog } from '../dialogs.js';
import { SPEEDS } from '../motion.js';
import type { Shell } from '../shell.js';
import { DEFAULT_VOLUME, melody } from '../sound.js';
import { field, select, toggle } from './controls.js';

export function settingsDialog<T extends GameTypes>(shell: Shell<T>): Dialog {
  const { t, preferences } = shell;
  const setVolume = ({ target }: Event) =>
    preferences.set('volume', (target as HTMLInputElement).valueAsNumber);
  const volume = () =>
    html`<input
      type="range"
      min="0"
      max="1"
      step="0.05"
      .value=${String(preferences.get('volume', DEFAULT_VOLUME))}
      @input=${setVolume}
      @change=${() => shell.sound.play(melody([72, 79], 0.08))}
    />`;
  const speed = () =>
    select(
      Object.keys(SPEEDS).map((value) => ({ value, label: t(`settings.speed.${value}`) })),
      preferences.get('speed', 'normal'),
      (chosen) => preferences.set('speed', chosen),
    );
  return {
    title: () => t('settings'),
    body: () => [
      field(t('settings.volume'), volume()),
      field(
        t('mute'),
        toggle(shell.muted, (muted) => (shell.muted = muted)),
      ),
      field(t('settings.speed'), speed()),
      shell.table.settings?.(),
    ],
  };
}
