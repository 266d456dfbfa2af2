import { nothing, render, type RenderOptions } from 'lit';

/**
 * Keeps what an element draws off the page until it is to be shown. Even hidden content has the
 * browser make a frame, and the first screen would then have to wait for the next.
 */
export class Backstage {
  readonly #held = new DocumentFragment();

  /** Whatever is later rendered with `options` goes before their marker, wherever that has moved. */
  constructor(
    private readonly root: ShadowRoot,
    options: RenderOptions,
  ) {
    options.renderBefore = this.#held.appendChild(new Comment());
    render(nothing, this.#held, options);
  }

  reveal(): void {
    this.root.prepend(this.#held);
  }
}
