import { html } from 'lit';
import type { Closing } from '../core/index.js';
import type { BreakoutShell, BreakoutView } from './shell.js';
import { totalScore } from './words.js';

/** `lastWord` is the ball's line, and `footer` anything that goes under the figures. */
export function closing(
  { t, words }: BreakoutShell,
  view: BreakoutView,
  lastWord: unknown,
  footer: unknown,
): Closing {
  const figures: [string, number][] = [
    [t('closing.cleared'), view.levelsCleared],
    [t('closing.best-rally'), view.bestRally],
    [t('closing.hundred-millions'), view.hundredMillions],
  ];
  return {
    headline: t(`closing.${view.outcome ?? 'won'}`),
    body: html`<p class="final-score">
        <small>${t('status.score')}</small>${words.number(totalScore(view))}
      </p>
      <dl class="figures">
        ${figures.map(
          ([label, value]) =>
            html`<div>
              <dt>${label}</dt>
              <dd>${value}</dd>
            </div>`,
        )}
      </dl>
      ${lastWord} ${footer}`,
  };
}
