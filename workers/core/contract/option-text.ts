import type { SeatInput, Skill } from './game.js';
import type { OptionSpec } from './options.js';
import { readInteger } from './text.js';

export function attributeName(option: string): string {
  return option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

/** Case, width, spaces, hyphens and underscores do not tell two keywords apart. */
function keyword(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]/g, '');
}

export function readBoolean(text: string): boolean | undefined {
  const word = keyword(text);
  if (['', 'true', 'yes', 'on', '1'].includes(word)) return true;
  return ['false', 'no', 'off', '0'].includes(word) ? false : undefined;
}

/** Reads `Ann`, `bot`, `bot:expert` or `Cy:bot:easy`. An unknown skill is left for the rules to name. */
function readSeat(text: string): SeatInput {
  const computer = /^(?:(.*?)\s*[:：]\s*)?bot(?:\s*[:：]\s*(.*))?$/i.exec(text);
  if (!computer) return { name: text };
  const [, name, skill] = computer;
  return { ...(name ? { name } : {}), bot: keyword(skill ?? 'normal') as Skill };
}

function readJsonOrText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/**
 * Reads an option from an attribute or a URL. Text that cannot be read is returned as it is, so
 * that the rules refuse it with the same message as any other bad value.
 */
export function readOption(option: OptionSpec, text: string): unknown {
  if (option.kind === 'boolean') return readBoolean(text) ?? text;
  if (text.trim() === '') return undefined;
  switch (option.kind) {
    case 'integer':
      return option.default === null && keyword(text) === 'none'
        ? null
        : (readInteger(text) ?? text);
    case 'choice':
      return option.choices.find((choice) => keyword(String(choice)) === keyword(text)) ?? text;
    case 'seats':
      if (text.trim().startsWith('[{')) return readJsonOrText(text);
      return text
        .split(/[,，、;；]/)
        .map((seat) => seat.trim())
        .filter(Boolean)
        .map(readSeat);
    case 'data':
      return readJsonOrText(text);
  }
}

function writeSeats(seats: readonly SeatInput[]): string {
  const short = seats.map(({ name, bot }) => [name, bot && `bot:${bot}`].filter(Boolean).join(':'));
  const survives = seats.every(({ name, bot }) =>
    name ? !/[,，、;；:：[]|^bot$/i.test(name) : bot,
  );
  return survives ? short.join(', ') : JSON.stringify(seats);
}

/** The text that `readOption` reads back as this value. */
export function writeOption(option: OptionSpec, value: unknown): string {
  if (option.kind === 'seats') return writeSeats(value as SeatInput[]);
  if (value === null && option.kind === 'integer') return 'none';
  return typeof value === 'string' ? value : JSON.stringify(value);
}
