import { aheadOfFrame } from './tasks.js';

type Place = Element | null | undefined;

const isFrame = (place: Place) => place?.matches('.frame') ?? false;

function isUsable(element: Place): boolean {
  if (!element?.isConnected || element.closest('[inert]') || element.matches(':disabled'))
    return false;
  return element.getClientRects().length > 0;
}

/**
 * Keeps the keyboard in the game when the control that had it goes away, and takes it into and out
 * of dialogs. It only ever moves focus that was already inside the element.
 */
export class FocusKeeper {
  /** Resolves once the focus is where the latest render wants it. */
  settled: Promise<void> | undefined;
  #focused: Element | null = null;
  /** Where the focus was as each open layer came up, with the layer that it was in. */
  #returns: { layer: unknown; element: Element | null }[] = [];
  #layer: unknown;
  #scene: unknown;

  constructor(private readonly root: () => ShadowRoot | null) {}

  /** `scene` stands for what is about to be on the stage. No control outlasts its scene. */
  beforeRender(scene: unknown): void {
    const root = this.root();
    const sceneChanged = scene !== this.#scene;
    this.#scene = scene;
    // Moving the focus forces a layout, which costs nothing yet.
    if (sceneChanged && root?.activeElement?.closest('.stage')) this.#focusFirstUsable([]);
    this.#focused = root?.activeElement ?? null;
  }

  /** `layer` stands for whatever is on top: a dialog, or the screen itself. */
  afterRender(layer: unknown): void {
    const root = this.root();
    const focused = this.#focused;
    const layerChanged = layer !== this.#layer;
    const returnTo = layerChanged ? this.#changeLayer(layer) : undefined;
    if (!root || !focused) return;
    const current = root.activeElement;
    const dialog = root.querySelector('.dialog');
    if (layerChanged) {
      const staying = dialog || isFrame(focused) ? null : current;
      this.#focusFirstUsable([returnTo, staying, ...this.#mainPlaces()]);
    } else if (isFrame(focused) && isFrame(current)) {
      // Keys reach the frame meanwhile, so the move and its layout can have a task of their own.
      this.settled = aheadOfFrame(this.#leaveFrame);
      if (!this.settled) this.#leaveFrame();
    } else if (!current?.isConnected || current.matches(':disabled, [inert] *')) {
      this.#focusFirstUsable(this.#mainPlaces());
    }
  }

  readonly #leaveFrame = (): void => {
    if (isFrame(this.root()?.activeElement)) this.#focusFirstUsable(this.#mainPlaces());
  };

  #mainPlaces(): Place[] {
    const root = this.root();
    const dialog = root?.querySelector('.dialog');
    return [...((dialog ?? root)?.querySelectorAll('[data-main]') ?? []), dialog];
  }

  /** The frame holds the focus only while there is no better place, such as in a computer's turn. */
  #focusFirstUsable(places: Place[]): void {
    const root = this.root();
    const next = (places.find(isUsable) ?? root?.querySelector('.frame')) as HTMLElement | null;
    if (next !== root?.activeElement) next?.focus({ preventScroll: true });
  }

  #changeLayer(layer: unknown): Place {
    const depth = this.#returns.findIndex((entry) => entry.layer === layer);
    const returnTo = this.#returns[depth]?.element;
    if (depth >= 0) this.#returns.length = depth;
    else
      this.#returns = [...this.#returns.slice(-8), { layer: this.#layer, element: this.#focused }];
    this.#layer = layer;
    return returnTo;
  }
}
