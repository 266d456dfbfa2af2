import type { CSSResultGroup } from 'lit';
import {
  attributeName,
  type GameSpec,
  type GameTypes,
  type OptionsInput,
} from '../../workers/core/contract.js';
import { GameElement, shellOf } from './element.js';
import type { GameEventMap } from './events.js';
import { en } from './messages/en.js';
import { dictionaryOf } from './messages/wording.js';
import type { Dictionaries } from './messages/words.js';
import { zh } from './messages/zh.js';
import { optionNames } from './site-options.js';
import { coreStyles } from './styles/index.js';
import type { GameDefinition } from './table.js';

interface TypedListeners<T extends GameTypes> {
  addEventListener<Name extends keyof GameEventMap<T>>(
    type: Name,
    listener: (event: GameEventMap<T>[Name]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  removeEventListener<Name extends keyof GameEventMap<T>>(
    type: Name,
    listener: (event: GameEventMap<T>[Name]) => void,
    options?: boolean | EventListenerOptions,
  ): void;
}

export interface GameElementClass<T extends GameTypes> {
  new (): TypedListeners<T> & GameElement<T> & OptionsInput<T>;
  /** The game's options and modes, for building forms such as an embed builder. */
  readonly spec: GameSpec<T['options']>;
  /** Every built-in message by key: the starting point for `messages`. */
  readonly dictionaries: Dictionaries;
}

/** The class of a game's element, with a property and an attribute for each option. */
export function gameElement<T extends GameTypes, Key extends string>(
  definition: GameDefinition<T, Key>,
): GameElementClass<T> {
  const { spec, dictionaries } = definition;
  const names = optionNames(spec);

  class Game extends GameElement<T> {
    static readonly spec = spec;
    static override styles: CSSResultGroup = [
      coreStyles,
      definition.firstScreenStyles ?? [],
      ...definition.styles,
    ];

    static get dictionaries(): Dictionaries {
      return { en: dictionaryOf(en, dictionaries.en), zh: dictionaryOf(zh, dictionaries.zh) };
    }

    static override get observedAttributes(): string[] {
      return [...super.observedAttributes, 'lang', ...names.map(attributeName)];
    }

    constructor() {
      super(definition);
    }
  }

  for (const name of names) {
    Object.defineProperty(Game.prototype, name, {
      configurable: true,
      get(this: Game) {
        return shellOf(this).siteOptions.get(name);
      },
      set(this: Game, value: unknown) {
        shellOf(this).siteOptions.set(name, value);
      },
    });
  }
  return Game as unknown as GameElementClass<T>;
}

/** Registers a tag, unless a second copy of the script already has or there is no page. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (typeof document !== 'undefined' && !customElements.get(tag))
    customElements.define(tag, element);
}
