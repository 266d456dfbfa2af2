import { css } from 'lit';

/** Breakout's part of the closing screen, the set-up and the help. */
export const cardStyles = css`
  .final-score {
    font-size: 32px;
    font-weight: bold;
    line-height: 1.15;
    text-align: center;
  }
  .final-score small {
    font-weight: 400;
  }
  .closing .dialogue {
    justify-content: center;
    margin-top: 12px;
    font-size: 15px;
  }
  .closing .figures > div {
    display: grid;
    align-content: space-between;
  }
  .button.to-editor {
    width: 100%;
    margin: 8px 0 4px;
  }
  .legend {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(180px, 1fr));
    gap: 8px;
  }
  .prose .legend li {
    display: flex;
    align-items: center;
    gap: 10px;
    margin: 0;
  }
  .brick {
    flex: none;
    width: 38px;
  }
`;
