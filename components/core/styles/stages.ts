import { adoptStyles, type CSSResultOrNative } from 'lit';
import { hostStyles } from './host.js';

/** Lit parses a sheet the first time that it is asked for it. */
const parsed = (sheet: CSSResultOrNative) => ('styleSheet' in sheet ? sheet.styleSheet : sheet);

/** Gives a shadow root its style sheets as they come to be needed, since each takes time to parse. */
export class StagedStyles {
  readonly #firstScreen: CSSResultOrNative[];
  #adopted: CSSResultOrNative[] = [];

  /** `later` are those among `all` that the first screen does without. */
  constructor(
    private readonly root: ShadowRoot,
    private readonly all: CSSResultOrNative[],
    later: readonly CSSResultOrNative[],
  ) {
    this.#firstScreen = all.filter((sheet) => !later.includes(sheet));
    this.#adopt([hostStyles]);
  }

  /** Parses what the first screen will need. Adopting it now would have the browser make a frame. */
  prepare(): void {
    this.#firstScreen.forEach(parsed);
  }

  adoptFirstScreen(): void {
    this.#adopt(this.#firstScreen);
  }

  adoptAll(): void {
    this.#adopt(this.all);
  }

  #adopt(sheets: CSSResultOrNative[]): void {
    if (sheets.length <= this.#adopted.length) return;
    const ours = this.#adopted.map(parsed);
    // Safari has no such list before 16.4, and Lit gives it `<style>` elements.
    const { adoptedStyleSheets = [] } = this.root as Partial<ShadowRoot>;
    const addedBySite = adoptedStyleSheets.filter((sheet) => !ours.includes(sheet));
    adoptStyles(this.root, [...sheets, ...addedBySite]);
    this.#adopted = sheets;
  }
}
