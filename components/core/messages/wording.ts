import { isRecord, type Values } from '../../../workers/core/contract.js';

export type Dictionary<Key extends string = string> = Readonly<Record<Key, string>>;

/**
 * A dictionary that may hold whole tables, each under a prefix: with `'error.': errors`, the key
 * `error.not-a-save` is found in `errors`. Copying their entries in would hold up the first screen.
 */
export type Wording = Readonly<Record<string, string | Dictionary>>;

export interface Wordings {
  readonly en: Wording;
  readonly zh: Wording;
}

/** Every key that a wording answers to, those of its tables included. */
export type KeyOf<Entries extends Wording> = {
  [Name in keyof Entries & string]: Entries[Name] extends string
    ? Name
    : `${Name}${keyof Entries[Name] & string}`;
}[keyof Entries & string];

export function messageIn(wording: Values, key: string): string | undefined {
  const prefix = key.slice(0, key.indexOf('.') + 1);
  const table = wording[prefix];
  const message = wording[key] ?? (isRecord(table) && table[key.slice(prefix.length)]);
  return typeof message === 'string' ? message : undefined;
}

/** Every message under its full key. A later wording wins over an earlier one. */
export function dictionaryOf(...wordings: Wording[]): Dictionary {
  const underFullKeys = ([name, entry]: [string, Wording[string]]): [string, string][] =>
    typeof entry === 'string'
      ? [[name, entry]]
      : Object.entries(entry).map(([code, text]) => [name + code, text]);
  return Object.fromEntries(wordings.flatMap((one) => Object.entries(one).flatMap(underFullKeys)));
}
