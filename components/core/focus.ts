function isUsable(element: Element | null | undefined): boolean {
  if (!element?.isConnected || element.closest('[inert]') || element.matches(':disabled'))
    return false;
  return element.getClientRects().length > 0;
}

/**
 * Keeps the keyboard in the game when the control that had it goes away, and takes it into and out
 * of dialogs. It only ever moves focus that was already inside the element.
 */
export class FocusKeeper {
  #focused: Element | null = null;
  /** Where the focus was as each open layer came up, with the layer that it was in. */
  #returns: { layer: unknown; element: Element | null }[] = [];
  #layer: unknown;

  constructor(private readonly root: () => ShadowRoot | null) {}

  beforeRender(): void {
    this.#focused = this.root()?.activeElement ?? null;
  }

  /** `layer` stands for whatever is on top: a dialog, or the screen itself. */
  afterRender(layer: unknown): void {
    const root = this.root();
    const focused = this.#focused;
    const layerChanged = layer !== this.#layer;
    const returnTo = layerChanged ? this.#changeLayer(layer) : undefined;
    if (!root || !focused) return;
    // The frame holds the focus only while there is no better place, such as in a computer's turn.
    const parked = focused.matches('.frame');
    const current = root.activeElement;
    if (
      !parked &&
      !layerChanged &&
      current?.isConnected &&
      !current.matches(':disabled, [inert] *')
    )
      return;
    const dialog = root.querySelector('.dialog');
    const candidates = [
      returnTo,
      layerChanged && !parked && !dialog ? current : null,
      ...(dialog ?? root).querySelectorAll('[data-main]'),
      dialog,
      root.querySelector('.frame'),
    ];
    // Asking whether the parked frame is usable would force a layout on every render.
    const next = candidates.find((element) => (parked && element === current) || isUsable(element));
    if (next !== current) (next as HTMLElement | undefined)?.focus({ preventScroll: true });
  }

  #changeLayer(layer: unknown): Element | null | undefined {
    const depth = this.#returns.findIndex((entry) => entry.layer === layer);
    const returnTo = this.#returns[depth]?.element;
    if (depth >= 0) this.#returns.length = depth;
    else
      this.#returns = [...this.#returns.slice(-8), { layer: this.#layer, element: this.#focused }];
    this.#layer = layer;
    return returnTo;
  }
}
