import { css } from 'lit';

/** The two sides of a trade, and amounts that are typed. */
export const tradeStyles = css`
  .sides,
  .pickers {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 10px;
  }
  .pickers .field {
    gap: 0 8px;
  }
  .pickers .field > span {
    flex: none;
  }
  .pickers .field > select {
    flex: 1;
    width: 0;
    max-width: none;
  }
  .sides {
    --token: 24px;
    margin: 4px 0 6px;
  }
  .sides > div {
    padding: 6px;
    border: 1px solid var(--border);
    border-radius: var(--radius-small);
    background: var(--raised);
  }
  .sides h3,
  .tick {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .sides h3 {
    min-height: 36px;
    font-size: 14px;
    line-height: 1.15;
  }
  .sides li:has(.tick) {
    padding: 0;
  }
  .tick {
    flex: 1;
    min-width: 0;
    min-height: var(--touch);
    padding: 2px;
    border-radius: 6px;
    cursor: pointer;
  }
  .tick:has(:checked) {
    background: color-mix(in srgb, var(--accent) 18%, var(--raised));
  }
  .tick:has(:disabled) {
    color: var(--muted);
    cursor: default;
  }
  .tick input {
    flex: none;
    width: 20px;
    height: 20px;
    accent-color: var(--good);
  }
  .cash-row .amount {
    flex: 1 1 100px;
    width: 0;
  }
  .cash-row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 8px;
    margin: 4px 0;
  }
  .amount {
    width: 100%;
    font-weight: bold;
    text-align: center;
    user-select: text;
    -webkit-user-select: text;
  }
  .stepper {
    display: flex;
    gap: 4px;
  }
  .stepper .button {
    padding: 0;
  }
  .card-actions > .verdict {
    flex: 3 1 220px;
    align-self: center;
    color: var(--muted);
    font-size: var(--text-small);
  }
  /* On a phone held sideways, the cash goes beside the name, to leave height for the deeds. */
  @container frame (width >= 760px) and (height < 460px) {
    .sides > [role='group'] {
      display: grid;
      grid-template: auto 1fr / 2fr 3fr;
      padding-block: 0;
    }
    .sides .rows {
      grid-column: span 2;
    }
    .sides .amount {
      flex-basis: 70px;
    }
  }
  @container frame (width < 460px) {
    .sides,
    .pickers {
      gap: 6px;
    }
    .sides > div {
      padding: 4px;
    }
    .sides h3,
    .tick {
      --token: 20px;
      gap: 4px;
      font-size: inherit;
    }
    .pickers:has(.field + .field) .field {
      flex-direction: column;
      align-items: stretch;
      font-size: var(--text-small);
    }
    .pickers:has(.field + .field) select {
      width: 100%;
    }
  }
`;
