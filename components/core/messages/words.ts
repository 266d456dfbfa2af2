import { fillTemplate, isRecord, type Values } from '../../../workers/core/contract.js';

export type Dictionary<Key extends string = string> = Readonly<Record<Key, string>>;

export interface Dictionaries<Key extends string = string> {
  readonly en: Dictionary<Key>;
  readonly zh: Dictionary<Key>;
}

/** A site's own wording: by key for every language, or by language tag and then by key. */
export type SiteMessages = Readonly<Record<string, string | Dictionary>>;

/** Files a table of errors under the keys `error.<code>`. */
export function errorMessages<Code extends string>(
  errors: Dictionary<Code>,
): Dictionary<`error.${Code}`> {
  const entries = Object.entries<string>(errors).map(([code, text]) => [`error.${code}`, text]);
  return Object.fromEntries(entries) as Dictionary<`error.${Code}`>;
}

/** The `lang` of an element or of its nearest ancestor, through shadow roots; else the device's. */
export function languageOf(element: Element): string {
  for (
    let node: Node | null = element;
    node;
    node = node instanceof ShadowRoot ? node.host : node.parentNode
  ) {
    const tag = node instanceof Element && node.getAttribute('lang')?.trim();
    if (tag) return tag;
  }
  return navigator.language;
}

function localeOf(tag: string): Intl.Locale {
  try {
    return new Intl.Locale(tag.replaceAll('_', '-'));
  } catch {
    return new Intl.Locale('en');
  }
}

/** The words of one element. @lit/localize would hold one language for the whole page. */
export class Words {
  /** The built-in language in use, for text that comes with the game's data. */
  readonly builtIn: 'en' | 'zh';
  /** The language that the words are really in. */
  readonly tag: string;
  readonly #templates: Partial<Dictionary>;
  readonly #numbers: Intl.NumberFormat;

  constructor(requested: string, dictionaries: readonly Dictionaries[], site?: SiteMessages) {
    const { language, baseName } = localeOf(requested);
    this.builtIn = language === 'zh' ? 'zh' : 'en';
    const own = isRecord(site) ? site : {};
    const layers = [own, own[language], own[baseName]].flatMap((layer) =>
      isRecord(layer) ? Object.entries(layer).filter(([, text]) => typeof text === 'string') : [],
    );
    const builtIn = dictionaries.flatMap((dictionary) => Object.entries(dictionary[this.builtIn]));
    this.#templates = Object.fromEntries([...builtIn, ...layers]) as Dictionary;
    if (language === 'zh') this.tag = layers.length > 0 ? baseName : 'zh-Hans';
    else this.tag = language === 'en' || layers.length > 0 ? baseName : 'en';
    this.#numbers = new Intl.NumberFormat(this.tag);
  }

  /** The message for a key, if there is one. Numbers and lists are written in the language's way. */
  find(key: string, values?: Values): string | undefined {
    const template = this.#templates[key];
    return template === undefined ? undefined : fillTemplate(template, values, this.#format);
  }

  number(value: number): string {
    return this.#numbers.format(value);
  }

  list(items: readonly string[]): string {
    return new Intl.ListFormat(this.tag).format(items);
  }

  date(time: number): string {
    return new Intl.DateTimeFormat(this.tag, { dateStyle: 'medium', timeStyle: 'short' }).format(
      time,
    );
  }

  readonly #format = (value: unknown): string => {
    if (Array.isArray(value)) return this.list(value.map(this.#format));
    return typeof value === 'number' ? this.number(value) : String(value);
  };
}
