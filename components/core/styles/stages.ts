import { adoptStyles, type CSSResultOrNative } from 'lit';
import { hostStyles } from './host.js';

/** `host` holds the element's place and shows nothing. */
type StyleStage = 'host' | 'first-screen' | 'all';

/** Gives a shadow root its style sheets as they come to be needed, since each takes time to parse. */
export class StagedStyles {
  readonly #sheets: Readonly<Record<StyleStage, CSSResultOrNative[]>>;
  #stage: StyleStage = 'host';

  /** `later` are those among `all` that the first screen does without. */
  constructor(
    private readonly root: ShadowRoot,
    all: CSSResultOrNative[],
    later: readonly CSSResultOrNative[],
  ) {
    const firstScreen = all.filter((sheet) => !later.includes(sheet));
    this.#sheets = { host: [hostStyles], 'first-screen': firstScreen, all };
    adoptStyles(root, this.#sheets.host);
  }

  /** Never goes back a stage. */
  advance(stage: Exclude<StyleStage, 'host'>): void {
    if (stage === this.#stage || this.#stage === 'all') return;
    const ours = this.#sheets[this.#stage].map((sheet) =>
      'styleSheet' in sheet ? sheet.styleSheet : sheet,
    );
    // Safari has no such list before 16.4, and Lit gives it `<style>` elements.
    const { adoptedStyleSheets = [] } = this.root as Partial<ShadowRoot>;
    const addedBySite = adoptedStyleSheets.filter((sheet) => !ours.includes(sheet));
    adoptStyles(this.root, [...this.#sheets[stage], ...addedBySite]);
    this.#stage = stage;
  }
}
