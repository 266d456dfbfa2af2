import type { Combination, Ending, GreedEvent, Keep } from '../../workers/greed/contract.js';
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

/** An event in words. */
export function narration(shell: GreedShell, view: GreedView, event: GreedEvent): string {
  const { t } = shell;
  if (event.type === 'won') return '';
  const { name, score } = view.players[event.player] ?? {};
  const scoring = ({ combinations, points }: Keep) => ({
    scored: combinations.map((one) => combinationName(shell, one)),
    points,
  });
  switch (event.type) {
    case 'rolled': {
      const thrown = t('say.rolled', { name, faces: event.dice.join(', ') });
      const [best] = view.choices;
      return best ? `${thrown} ${t('say.offered', scoring(best))}` : thrown;
    }
    case 'kept':
      return t('say.kept', { ...event, ...scoring(event) });
    case 'banked':
    case 'bust':
    case 'short':
      return endingText(shell, view, event);
    default:
      return t(`say.${event.type}`, { name, score });
  }
}

/** Some dice of a throw, lowest first, spaced so that no line breaks among them. */
export function facesOf(thrown: readonly number[] | undefined, dice: readonly number[]): string {
  return dice
    .map((die) => thrown?.[die])
    .sort()
    .join('\u00a0');
}

export function percent({ words }: GreedShell, chance: number): string {
  return `${words.number(Math.round(chance * 1000) / 10)}%`;
}
