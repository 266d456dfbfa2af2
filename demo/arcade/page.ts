/** One address of the arcade. It lives from the visit to that address until the next. */
export interface Page {
  title(): string;
  render(): unknown;
  /** Takes the whole window, without the site's header. */
  readonly immersive?: boolean;
  /** Called when the visitor leaves, and before the app reloads for an update. */
  leave?(): Promise<void> | void;
}

export type Redraw = () => void;

/** A problem with an address, whose message is for the visitor. */
export class BadAddress extends Error {}
