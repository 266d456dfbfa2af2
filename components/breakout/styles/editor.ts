import { css } from 'lit';

export const editorStyles = css`
  .editor {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 8px 16px;
  }
  /* A control that takes the focus must not scroll to a place under the sheet. */
  .tools :is(input, button) {
    scroll-margin-top: min(64cqw, 50cqh);
  }
  .level-bar,
  .layer-bar {
    display: flex;
    align-items: center;
  }
  .layer-bar .segments {
    flex: 1;
    white-space: nowrap;
  }
  /* In less room the palette sets the height, and the sheet would jump as the layer changed. */
  @container frame (width > 880px) and (height > 600px) {
    .card.wide:has(.editor) {
      height: auto;
    }
  }
  .dialog:has(.editor) .button {
    flex-basis: 0;
    padding: 4px;
  }
  .level-bar select {
    flex: 1;
    width: 0;
    text-overflow: ellipsis;
  }

  .sheet {
    position: sticky;
    top: 0;
    z-index: 1;
    border-radius: 6px;
    background: var(--field);
    cursor: crosshair;
    touch-action: none;
    user-select: none;
    forced-color-adjust: none;
  }
  .sheet svg {
    display: block;
    pointer-events: none;
  }
  .ruling {
    stroke: #ffffff24;
  }
  .cursor {
    fill: none;
    stroke-width: 3;
  }
  .sheet:focus-visible .cursor {
    stroke: #fff;
  }

  .tools {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }
  .palette {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(var(--touch), 1fr));
  }
  .palette label {
    position: relative;
    display: grid;
    place-items: center;
    height: var(--touch);
    border-radius: var(--radius-small);
    font-size: 14px;
    cursor: pointer;
  }
  .palette .brick {
    width: 34px;
  }
  .palette label:has(:checked) {
    border: 2px solid var(--text);
    background: var(--sunken);
  }
  .brush-name {
    text-align: center;
  }
  .details {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 8px;
  }
  .details input {
    width: 100%;
  }

  @container frame (aspect-ratio > 1.05) {
    .editor {
      grid-template: 'bar tools' auto 'sheet tools' 1fr / minmax(0, 1fr) clamp(224px, 33cqw, 270px);
    }
    .level-bar {
      grid-area: bar;
    }
    .sheet {
      grid-area: sheet;
      justify-self: center;
      width: min(100%, (100cqh - 150px) * 14 / 9);
    }
    .tools {
      grid-area: tools;
    }
  }
  /* With little height, the sheet has a column to itself. */
  @container frame (aspect-ratio > 1.05) and (height < 460px) {
    .editor {
      grid-template: 'sheet bar' auto 'sheet tools' 1fr / minmax(0, 1fr) minmax(0, 1fr);
    }
    .sheet {
      width: min(100%, (100cqh - 164px) * 14 / 9);
    }
  }
`;
