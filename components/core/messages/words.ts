import { fillTemplate, isRecord, type Values } from '../../../workers/core/contract.js';
import { messageIn, type Dictionary, type Wordings } from './wording.js';

export interface Dictionaries<Key extends string = string> {
  readonly en: Dictionary<Key>;
  readonly zh: Dictionary<Key>;
}

/** A site's own wording: by key for every language, or by language tag and then by key. */
export type SiteMessages = Readonly<Record<string, string | Dictionary>>;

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

/** A tag's language, and the tag in its usual case. One that `Intl` would refuse counts as English. */
function readTag(requested: string): { language: string; tag: string } {
  const [, language = 'en', script, region] =
    /^([a-z]{2,3})(?:[-_]([a-z]{4}))?(?:[-_]([a-z]{2}|\d{3}))?(?:[-_]|$)/.exec(
      requested.toLowerCase(),
    ) ?? [];
  const parts = [
    language,
    script?.replace(/./, (first) => first.toUpperCase()),
    region?.toUpperCase(),
  ];
  return { language, tag: parts.filter(Boolean).join('-') };
}

/** The words of one element. @lit/localize would hold one language for the whole page. */
export class Words {
  /** The built-in language in use, for text that comes with the game's data. */
  readonly builtIn: 'en' | 'zh';
  /** The language that the words are really in. */
  readonly tag: string;
  /** Where a message is looked for, in order. */
  readonly #layers: readonly Values[];
  /**
   * Only for a site's own language. The first use of `Intl` on a page takes some 20 ms, which would
   * hold up the first screen, so numbers and lists in the built-in languages are written here.
   */
  readonly #numbers: Intl.NumberFormat | undefined;

  constructor(requested: string, dictionaries: readonly Wordings[], site?: SiteMessages) {
    const { language, tag } = readTag(requested);
    this.builtIn = language === 'zh' ? 'zh' : 'en';
    const own: Values = isRecord(site) ? site : {};
    const layers = [own[tag], own[language], own].filter(isRecord);
    const reworded = layers.some((layer) =>
      Object.values(layer).some((text) => typeof text === 'string'),
    );
    this.#layers = [...layers, ...dictionaries.map((both) => both[this.builtIn]).reverse()];
    if (language === 'zh') this.tag = reworded ? tag : 'zh-Hans';
    else this.tag = language === 'en' || reworded ? tag : 'en';
    if (language !== this.builtIn && reworded) this.#numbers = new Intl.NumberFormat(tag);
  }

  /** The message for a key, if there is one. Numbers and lists are written in the language's way. */
  find(key: string, values?: Values): string | undefined {
    for (const layer of this.#layers) {
      const template = messageIn(layer, key);
      if (template !== undefined) return fillTemplate(template, values, this.#format);
    }
    return undefined;
  }

  /** What one of an option's choices is called. */
  choice(option: string, value: string | number): string {
    const prefix = option === 'mode' ? 'mode' : `option.${option}`;
    return this.find(`${prefix}.${String(value)}`) ?? String(value);
  }

  number(value: number): string {
    if (this.#numbers) return this.#numbers.format(value);
    const rounded = Number.isInteger(value) ? value : Number(value.toFixed(3));
    return String(rounded).replace(/\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','));
  }

  list(items: readonly string[]): string {
    if (this.#numbers) return new Intl.ListFormat(this.tag).format(items);
    const [comma, and] = this.builtIn === 'zh' ? ['、', '和'] : [', ', ' and '];
    return [items.slice(0, -1).join(comma), items.at(-1)].filter(Boolean).join(and);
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
