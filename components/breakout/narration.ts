import type { Breakout } from '../../workers/breakout/contract.js';
import type { EventOf } from '../../workers/core/contract.js';
import type { BreakoutShell, BreakoutView } from './shell.js';
import { levelName, totalScore } from './words.js';

function sentenceFor(shell: BreakoutShell, event: EventOf<Breakout>, view: BreakoutView) {
  const { t } = shell;
  switch (event.type) {
    case 'level-cleared':
      return t('narrate.cleared', { level: event.level, score: totalScore(view) });
    case 'level-started':
      return `${t('level', { level: event.level })} ${levelName(shell, view)}`;
    case 'ball-lost':
      return t('narrate.ball-lost', { balls: event.balls, bricks: view.bricksLeft });
    case 'power-up':
      return t(`power.${event.power}`);
    case 'time-low':
      return event.seconds === 10 && t('narrate.time-low', event);
    default:
      return false;
  }
}

/** Says what matters in the live region. Single bricks come too fast, and are left to the sounds. */
export function narrate(shell: BreakoutShell, event: EventOf<Breakout>, view: BreakoutView): void {
  const sentence = sentenceFor(shell, event, view);
  if (sentence) shell.notices.narrate(sentence);
}
