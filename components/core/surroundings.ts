/** What an element can learn of the page round it: whether it is seen, and what the device prefers. */
export class Surroundings {
  #onScreen = true;
  #stop: AbortController | undefined;
  #dark: MediaQueryList | undefined;
  #reducedMotion: MediaQueryList | undefined;

  constructor(
    private readonly element: Element,
    private readonly changed: () => void,
  ) {}

  get visible(): boolean {
    return this.#stop !== undefined && this.#onScreen && document.visibilityState === 'visible';
  }

  get prefersDark(): boolean {
    return this.#dark?.matches ?? false;
  }

  get prefersReducedMotion(): boolean {
    return this.#reducedMotion?.matches ?? false;
  }

  watch(): void {
    this.#stop = new AbortController();
    const { signal } = this.#stop;
    this.#dark = matchMedia('(prefers-color-scheme: dark)');
    this.#reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
    this.#dark.addEventListener('change', this.changed, { signal });
    this.#reducedMotion.addEventListener('change', this.changed, { signal });
    document.addEventListener('visibilitychange', this.changed, { signal });
    this.element.addEventListener('fullscreenchange', this.changed, { signal });

    const sight = new IntersectionObserver((entries) => {
      const onScreen = entries.at(-1)?.isIntersecting ?? true;
      if (onScreen === this.#onScreen) return;
      this.#onScreen = onScreen;
      this.changed();
    });
    sight.observe(this.element);
    const language = new MutationObserver(this.changed);
    language.observe(document.documentElement, { attributeFilter: ['lang'], subtree: true });
    signal.addEventListener('abort', () => {
      sight.disconnect();
      language.disconnect();
    });
  }

  unwatch(): void {
    this.#stop?.abort();
    this.#stop = undefined;
  }
}
