import { isRecord, type ActionOf, type GameTypes } from '../contract.js';
import type { Game } from './game.js';
import { parse } from './schema.js';

/** A checked copy of an action from outside. */
export function parseAction<T extends GameTypes, State>(
  game: Game<T, State>,
  input: unknown,
  code: 'bad-action' | 'save-damaged' = 'bad-action',
): ActionOf<T> {
  if (isRecord(input) && (input.type === 'pause' || input.type === 'resume')) {
    return { type: input.type };
  }
  return parse(game.actionSchema, input, { code });
}
