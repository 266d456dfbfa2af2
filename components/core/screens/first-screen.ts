import { html, nothing } from 'lit';
import { GameError, type GameTypes } from '../../../workers/core/contract.js';
import { icon, icons } from '../drawing.js';
import { isSeatList } from '../setup.js';
import type { Shell } from '../shell.js';
import { segments } from './controls.js';
import { optionsForm } from './options.js';
import { seatSummary } from './seats.js';

async function play<T extends GameTypes>(shell: Shell<T>): Promise<void> {
  const { setup } = shell;
  try {
    setup.site = shell.siteOptions.read();
    await shell.play.start(setup.named(setup.request));
    setup.error = undefined;
  } catch (thrown) {
    const { code, message, values } = shell.troubles.report(thrown, { quietly: true });
    // A player knows an option by its label in the form, not by its attribute.
    const label = typeof values.option === 'string' && shell.words.find(`option.${values.option}`);
    setup.error = new GameError(code, message, label ? { ...values, option: label } : values);
  }
}

function modePicker<T extends GameTypes>(shell: Shell<T>, mode: unknown): unknown {
  const { t, spec, setup, words, element } = shell;
  const modes = Object.keys(spec.modes).map((value) => ({ value, label: t(`mode.${value}`) }));
  return html`
    ${element.locked || modes.length < 2 ? nothing : segments(t('option.mode'), modes, mode, (chosen) => setup.choose('mode', chosen))}
    <p class="mode-about">${words.find(`mode.${String(mode)}.about`)}</p>
  `;
}

/** The first screen: a picture, the mode, and Play, with everything else folded away. */
export function firstScreen<T extends GameTypes>(shell: Shell<T>): unknown {
  const { t, setup, table, view, element } = shell;
  const { mode, players } = setup.values;
  const seated = isSeatList(players);
  return html`<div class="setup" part="setup">
    <div class="cover" part="cover">
      <div class="cover-art" aria-hidden="true">
        ${shell.lifecycle.progress === 'painted' ? table.cover() : nothing}
      </div>
      <h2>${t('title')}</h2>
      <p>${t('tagline')}</p>
    </div>
    <div class="setup-panel">
      <div class="setup-choices">
        <slot name="intro"></slot>
        ${modePicker(shell, mode)} ${seated ? seatSummary(shell, players) : nothing}
        ${
          element.locked
            ? nothing
            : html`<details class="fold" @toggle=${shell.refresh}>
                <summary>
                  ${icon(icons.sliders)}${t(seated ? 'setup.players-and-options' : 'setup.options')}
                </summary>
                ${shell.find('.fold[open]') ? [optionsForm(shell), table.setup?.()] : nothing}
              </details>`
        }
      </div>
      <div class="setup-actions">
        ${setup.error ? html`<p class="problem" part="error" role="alert">${shell.troubles.describe(setup.error)}</p>` : nothing}
        ${
          view && view.status !== 'over'
            ? html`<button class="button" part="button" @click=${() => (shell.screen = 'table')}>
                ${t('back-to-game')}
              </button>`
            : nothing
        }
        <button
          class="button primary"
          part="button main-button"
          data-main
          @click=${() => play(shell)}
        >
          ${icon(icons.play)}${t('play')}
        </button>
      </div>
    </div>
  </div>`;
}
