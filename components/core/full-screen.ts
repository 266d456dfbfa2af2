/**
 * Fills the screen with an element. Where there is no Fullscreen API, as on iPhones and in some
 * frames, the element's frame fills the window instead.
 */
export class FullScreen {
  fillsWindow = false;

  constructor(
    private readonly element: HTMLElement,
    private readonly changed: () => void,
  ) {}

  get active(): boolean {
    const root = this.element.getRootNode() as Partial<DocumentOrShadowRoot>;
    return this.fillsWindow || root.fullscreenElement === this.element;
  }

  async toggle(): Promise<void> {
    try {
      if (this.fillsWindow) this.fillsWindow = false;
      else if (this.active) await document.exitFullscreen();
      else await this.element.requestFullscreen();
    } catch {
      this.fillsWindow = !this.active;
    }
    this.#lift(this.element.shadowRoot?.querySelector('.frame'));
    this.changed();
  }

  /** The top layer frees the frame from a parent that is transformed, clipped or stacked low. */
  #lift(frame: HTMLElement | null | undefined): void {
    if (!frame || !Object.hasOwn(HTMLElement.prototype, 'popover')) return;
    frame.popover = this.fillsWindow ? 'manual' : null;
    if (this.fillsWindow && frame.isConnected) frame.showPopover();
  }
}
