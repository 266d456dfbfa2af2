import type { Combination, Ending, GreedEvent } from '../../workers/greed/contract.js';
import type { Key } from './messages/en.js';
import { nameOf, type GreedShell, type GreedView } from './shell.js';

export function combinationName({ t }: GreedShell, { kind, faces }: Combination): string {
  const key = kind === 'alike' ? `alike.${faces.length}` : kind;
  return t(key as Key, { face: faces[0] });
}

export function endingText(shell: GreedShell, view: GreedView, ending: Ending): string {
  const { type, player, points } = ending;
  const values = { name: nameOf(view, player), points, entry: shell.options?.entry };
  return shell.t(type === 'bust' && points === 0 ? 'nothing' : type, values);
}

/** An event in words, for a screen reader. */
export function narration(shell: GreedShell, view: GreedView, event: GreedEvent): string {
  const { t } = shell;
  if (event.type === 'won') return '';
  const { name, score } = view.players[event.player] ?? {};
  switch (event.type) {
    case 'rolled':
      return t('say.rolled', { name, faces: event.dice.join(', ') });
    case 'kept': {
      const scored = event.combinations.map((one) => combinationName(shell, one));
      return t('say.kept', { ...event, scored });
    }
    case 'banked':
    case 'bust':
    case 'short':
      return endingText(shell, view, event);
    default:
      return t(`say.${event.type}`, { name, score });
  }
}

export function percent({ words }: GreedShell, chance: number): string {
  return `${words.number(Math.round(chance * 1000) / 10)}%`;
}
