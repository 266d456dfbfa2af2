import * as v from 'valibot';
import { at, integer, type Game } from '../../core/rules/index.js';
import { spec, type Greed } from '../contract.js';
import { check, checkOptions } from './check.js';
import { prepare, suggest } from './computers.js';
import { findFault } from './faults.js';
import { isOver, legalMoves, stateSchema, winners, type State } from './state.js';
import { apply, setup } from './turn.js';
import { view } from './view.js';

const actionSchema = v.variant('type', [
  v.object({ type: v.picklist(['roll', 'bank']) }),
  v.object({ type: v.literal('keep'), dice: v.pipe(v.array(integer()), v.maxLength(6)) }),
  v.object({ type: v.literal('quit'), player: integer() }),
]);

export const greed: Game<Greed, State> = {
  spec,
  revision: 1,
  actionSchema,
  stateSchema,
  checkOptions,
  setup,
  check,
  apply,
  isOver,
  view,
  suggest,
  prepare,
  findFault,
  deciding: ({ state }) => state.turn,
  legalActions: (table, player) => (player === table.state.turn ? legalMoves(table) : []),
  computers: ({ options }) => options.players.map(({ bot }) => bot),
  result(table) {
    const isPerson = (player: number) => !at(table.options.players, player).bot;
    const scores = table.state.seats.flatMap(({ score }, seat) => (isPerson(seat) ? [score] : []));
    return { won: winners(table).some(isPerson), score: Math.max(0, ...scores) || null };
  },
};
