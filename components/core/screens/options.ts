import { html, nothing } from 'lit';
import {
  listOptions,
  readInteger,
  type GameTypes,
  type IntegerOption,
  type OptionSpec,
} from '../../../workers/core/contract.js';
import { isSeatList } from '../setup.js';
import type { Shell } from '../shell.js';
import { field, select, toggle } from './controls.js';
import { seatEditor } from './seats.js';

function numberInput(
  option: IntegerOption,
  value: unknown,
  none: string,
  choose: (value: unknown) => void,
): unknown {
  const changed = ({ target }: Event) => {
    const text = (target as HTMLInputElement).value;
    if (text === '') choose(option.default === null ? null : undefined);
    else choose(readInteger(text) ?? text);
  };
  const step = option.step ?? 1;
  return html`<input
    type="number"
    inputmode="numeric"
    min=${Math.ceil(option.min / step) * step}
    max=${option.max}
    step=${step}
    placeholder=${option.default === null ? none : ''}
    .value=${typeof value === 'number' ? String(value) : ''}
    @change=${changed}
  />`;
}

function optionRow<T extends GameTypes>(
  shell: Shell<T>,
  name: string,
  option: OptionSpec,
  value: unknown,
): unknown {
  const { words, t, setup } = shell;
  const choose = (chosen: unknown) => setup.choose(name, chosen);
  const row = (control: unknown) =>
    field(t(`option.${name}`), control, words.find(`option.${name}.about`));
  switch (option.kind) {
    case 'integer':
      return row(numberInput(option, value, t('setup.none'), choose));
    case 'boolean':
      return row(toggle(value === true, choose));
    case 'choice': {
      const choices = option.choices.map((one) => ({ value: one, label: words.choice(name, one) }));
      return row(select(choices, value, choose));
    }
    case 'seats':
      return seatEditor(shell, option, isSeatList(value) ? value : option.default);
    case 'data':
      return nothing;
  }
}

/** A control for each option, made from its description. */
export function optionsForm<T extends GameTypes>(shell: Shell<T>): unknown {
  const { values } = shell.setup;
  return listOptions(shell.spec)
    .filter(([name, { hidden }]) => name !== 'mode' && !hidden)
    .map(([name, option]) => optionRow(shell, name, option, values[name]));
}
