import { transact } from './database.js';
import type { GameResult } from './records.js';

const BEST_SCORES_SHOWN = 5;

export interface Statistics {
  game: string;
  mode: string;
  played: number;
  won: number;
  /** The highest scores, best first. */
  best: { score: number; finishedAt: number }[];
}

export async function addResult(result: GameResult): Promise<void> {
  await transact(['results'], 'readwrite', (transaction) =>
    transaction.objectStore('results').put(result),
  );
}

/** Every finished game, of one game or of all, oldest first. */
export async function listResults(game?: string): Promise<GameResult[]> {
  const results = await transact(['results'], 'readonly', (transaction) =>
    transaction.objectStore('results').index('game').getAll(game),
  );
  return results.sort((a, b) => a.finishedAt - b.finishedAt);
}

/** Totals and best scores for each game and mode that has been played to its end. */
export async function listStatistics(only?: string): Promise<Statistics[]> {
  const groups = new Map<string, Statistics>();
  for (const { game, mode, won, score, finishedAt } of await listResults(only)) {
    const name = `${game}:${mode}`;
    const group = groups.get(name) ?? { game, mode, played: 0, won: 0, best: [] };
    groups.set(name, group);
    group.played++;
    if (won) group.won++;
    if (score === null) continue;
    group.best = [...group.best, { score, finishedAt }]
      .sort((a, b) => b.score - a.score)
      .slice(0, BEST_SCORES_SHOWN);
  }
  return [...groups.values()];
}
