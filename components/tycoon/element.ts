import engine from 'virtual:engine/tycoon';
import { spec, type Tycoon } from '../../workers/tycoon/contract.js';
import { chartStyles, gameElement } from '../core/index.js';
import { en, type Key } from './messages/en.js';
import { zh } from './messages/zh.js';
import { boardStyles } from './styles/board.js';
import { deskStyles } from './styles/desk.js';
import { dialogStyles } from './styles/dialogs.js';
import { firstScreenStyles } from './styles/first-screen.js';
import { layoutStyles } from './styles/layout.js';
import { pieceStyles } from './styles/pieces.js';
import { playerStyles } from './styles/players.js';
import { showcaseStyles } from './styles/showcase.js';
import { tradeStyles } from './styles/trade.js';
import { TycoonTable } from './table.js';

/**
 * Tycoon (大富翁): buy, build and trade round a world board, for two to eight players at one device.
 *
 * @tag tycoon-game
 * @csspart board - The ring of squares and the map inside it.
 * @csspart square - Each of the 40 squares.
 * @csspart token - A player's token, on the board or beside a name.
 * @csspart dice - The pair of dice.
 * @csspart sheet - The deed or card in the middle of the board.
 * @csspart auction - The bidding, under the lot.
 * @csspart players - The list of players' panels.
 * @csspart player - Each player's panel.
 * @csspart desk - The prompt and the buttons.
 * @csspart call - The line that says who must do what next.
 * @csspart log - The log of the game.
 * @csspart standings - The standings on the closing screen.
 * @cssprop --parlour-square - The colour of the squares.
 * @cssprop --parlour-sea - The colour of the sea in the middle of the board.
 */
export class TycoonGame extends gameElement<Tycoon, Key>({
  spec,
  engine,
  dictionaries: { en, zh },
  firstScreenStyles,
  styles: [
    chartStyles,
    boardStyles,
    pieceStyles,
    playerStyles,
    showcaseStyles,
    deskStyles,
    dialogStyles,
    tradeStyles,
    layoutStyles,
  ],
  createTable: (shell) => new TycoonTable(shell),
}) {}
