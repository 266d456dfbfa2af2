import { css } from 'lit';
import engine from 'virtual:engine/pig';
import { gameElement } from '../../../../components/core/index.js';
import { spec, type Pig } from '../../workers/pig/contract.js';
import { en, zh, type Key } from './messages.js';
import { pigTable } from './table.js';

const styles = css`
  .pen {
    display: grid;
    gap: 8px;
    padding: 16px;
  }
  .die {
    min-height: 1.4em;
    font-size: 64px;
    text-align: center;
  }
`;

/** Pig, the smallest game that uses all of core. */
export class PigGame extends gameElement<Pig, Key>({
  spec,
  engine,
  dictionaries: { en, zh },
  styles: [styles],
  createTable: pigTable,
}) {}
