import engine from 'virtual:engine/greed';
import { spec, type Greed } from '../../workers/greed/contract.js';
import { chartStyles, gameElement } from '../core/index.js';
import { en, type Key } from './messages/en.js';
import { zh } from './messages/zh.js';
import { diceStyles } from './styles/dice.js';
import { feltStyles } from './styles/felt.js';
import { firstScreenStyles } from './styles/first-screen.js';
import { layoutStyles } from './styles/layout.js';
import { pipStyles } from './styles/pips.js';
import { playerStyles } from './styles/players.js';
import { scoreStyles } from './styles/scores.js';
import { GreedTable } from './table.js';

/**
 * Greed, a push-your-luck dice game for two to eight people or computers at one device.
 *
 * @tag greed-game
 * @csspart players - The list of players, with their scores and ranks.
 * @csspart player - One player in that list.
 * @csspart felt - The tray in which the dice are thrown.
 * @csspart die - One die.
 * @csspart guide - The line of hints, in which the coach speaks.
 * @cssprop --parlour-felt - The colour of the felt.
 * @cssprop --parlour-die - The colour of the dice.
 * @cssprop --parlour-pip - The colour of their pips.
 */
export class GreedGame extends gameElement<Greed, Key>({
  spec,
  engine,
  dictionaries: { en, zh },
  firstScreenStyles,
  styles: [chartStyles, diceStyles, pipStyles, feltStyles, playerStyles, scoreStyles, layoutStyles],
  createTable: (shell) => new GreedTable(shell),
}) {}
