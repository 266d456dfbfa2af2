import engine from 'virtual:engine/lianliankan';
import { spec, type Lianliankan } from '../../workers/lianliankan/contract.js';
import { gameElement } from '../core/index.js';
import { en, type Key } from './messages/en.js';
import { faceNames } from './messages/face-names.js';
import { zh } from './messages/zh.js';
import { boardStyles } from './styles/board.js';
import { firstScreenStyles } from './styles/first-screen.js';
import { layoutStyles } from './styles/layout.js';
import { panelStyles } from './styles/panel.js';
import { sceneStyles } from './styles/scenes.js';
import { LianliankanTable } from './table.js';

/**
 * Lianliankan (连连看): clear the board by joining pairs of equal tiles. Every deal can be cleared.
 *
 * @tag lianliankan-game
 * @csspart board - The rectangle of tiles.
 * @csspart panel - The score, the clock and the tools.
 * @csspart time-bar - The bar that runs down.
 * @cssprop --parlour-tile - The colour of a tile's face.
 * @cssprop --parlour-tile-edge - The colour of a tile's side and back.
 * @cssprop --parlour-tile-text - The colour of characters and words on tiles.
 * @cssprop --parlour-link - The colour of the line that joins two tiles.
 */
export class LianliankanGame extends gameElement<Lianliankan, Key>({
  spec,
  engine,
  dictionaries: { en: { ...en, 'face.': faceNames.en }, zh: { ...zh, 'face.': faceNames.zh } },
  firstScreenStyles,
  styles: [boardStyles, panelStyles, layoutStyles, sceneStyles],
  createTable: (shell) => new LianliankanTable(shell),
}) {}
