import { css } from 'lit';

/** Holds the element's place on the page. */
export const hostStyles = css`
  :host {
    display: block;
    box-sizing: border-box;
    width: 100%;
    height: var(--parlour-height, clamp(340px, 100svh - 16px, 720px));
  }
  :host([hidden]) {
    display: none;
  }
`;
