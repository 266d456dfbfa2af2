import { GameError, Words } from 'parlour-games/toolkit';
import { loadGame, type AnyGameClass } from '../common/games.js';
import { en, type Key } from './messages/en.js';
import { zh } from './messages/zh.js';

const deviceIsDark = matchMedia('(prefers-color-scheme: dark)');

/** The visitor's choices, kept for this visit too in case storage is refused. */
const choices = new Map<string, string>();

function chosen(name: 'lang' | 'theme'): string | null {
  try {
    return choices.get(name) ?? localStorage.getItem(`parlour-${name}`);
  } catch {
    return null;
  }
}

export function language(): 'en' | 'zh' {
  return (chosen('lang') ?? navigator.language).startsWith('zh') ? 'zh' : 'en';
}

export function theme(): 'light' | 'dark' {
  return (chosen('theme') ?? (deviceIsDark.matches ? 'dark' : 'light')) === 'dark'
    ? 'dark'
    : 'light';
}

export let words = new Words(language(), [{ en, zh }]);

export function t(key: Key, values?: Record<string, unknown>): string {
  return words.find(key, values) ?? key;
}

/** A game's own words, in the arcade's language. */
export function wordsOf({ dictionaries }: AnyGameClass): Words {
  return new Words(language(), [dictionaries]);
}

/** An error in the arcade's language. Every game knows the wording of storage and file errors. */
export async function describe(error: unknown): Promise<string> {
  const known =
    error instanceof GameError &&
    wordsOf(await loadGame('greed')).find(`error.${error.code}`, error.values);
  return known || (error as Error).message;
}

let redraw = (): void => undefined;

function apply(): void {
  words = new Words(language(), [{ en, zh }]);
  const root = document.documentElement;
  root.lang = words.tag;
  root.dataset.theme = theme();
  document
    .querySelector('meta[name="theme-color"]')
    ?.setAttribute('content', getComputedStyle(root).getPropertyValue('--surface'));
  redraw();
}

export function choose(name: 'lang' | 'theme', value: string): void {
  choices.set(name, value);
  try {
    localStorage.setItem(`parlour-${name}`, value);
  } catch {
    // The choice then lasts for this visit.
  }
  apply();
}

/** Follows the device's language and theme until the visitor chooses otherwise. */
export function followAppearance(changed: () => void): void {
  redraw = changed;
  deviceIsDark.addEventListener('change', apply);
  addEventListener('languagechange', apply);
  apply();
}
