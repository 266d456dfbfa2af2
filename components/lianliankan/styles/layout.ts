import { css } from 'lit';

/** The three places for the panel. `fit.ts` chooses one, and knows how much room each takes. */
export const layoutStyles = css`
  .layout {
    position: absolute;
    inset: 0;
    display: flex;
    background: var(--table);
    color: var(--on-table);
  }
  .board-area {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
    min-width: 0;
    min-height: 0;
    isolation: isolate;
  }
  .panel {
    display: flex;
  }

  .stacked {
    padding: 64px 0 60px;
  }
  .stacked :is(.gauges, .tools, .remark) {
    position: absolute;
    inset-inline: 12px;
    max-width: 520px;
    margin: 0 auto;
  }
  .stacked .gauges {
    top: 8px;
  }
  .stacked .gauges dl {
    text-align: center;
  }
  .stacked .gauges .score {
    min-width: 48px;
    text-align: start;
  }
  .stacked .gauges dl > :last-child {
    min-width: 48px;
    text-align: end;
  }
  .stacked .gauges .icon {
    margin: auto;
  }
  .stacked .remark {
    top: 6px;
    min-height: 41px;
  }
  .stacked .tools {
    bottom: 10px;
  }

  .beside {
    justify-content: center;
  }
  .beside .board-area {
    flex: none;
    padding: 0 clamp(7px, (100cqh - 400px) / 2, 16px);
  }
  .beside .panel {
    position: relative;
    flex: none;
    flex-direction: column;
    justify-content: space-between;
    align-self: center;
    width: 186px;
    height: min(100% - 12px, clamp(316px, var(--board-height) + 10px, 480px));
    margin: 0 8px 0 2px;
    padding: clamp(6px, 100cqh - 330px, 14px) 12px 12px;
    border-radius: 12px;
    background: #00000030;
    box-shadow: 0 1px #ffffff1a;
  }
  .beside .gauges dl {
    display: grid;
    grid-template-columns: auto auto;
    gap: clamp(2px, 100cqh - 330px, 10px) 6px;
  }
  .beside .gauges dl > :nth-child(even):not(.time) {
    display: grid;
    justify-items: end;
  }
  .beside .gauges .time {
    grid-column: 1 / -1;
    display: flex;
    align-items: baseline;
    justify-content: space-between;
  }
  .beside .remark {
    position: absolute;
    inset: auto 8px 126px;
    padding: 4px 6px;
    font-size: var(--text-small);
  }
  .beside .tools {
    flex-wrap: wrap;
  }
  .beside .tool {
    flex: 1 0 70px;
  }

  .strip {
    flex-direction: column;
  }
  .strip .panel {
    position: relative;
    align-items: center;
    gap: 8px;
    width: min(100%, 520px);
    height: 44px;
    margin: 0 auto;
    padding: 0 2px 0 12px;
  }
  .strip .gauges {
    flex: 1;
    min-width: 0;
  }
  .strip .gauges dl {
    gap: 4px;
  }
  .strip .gauges dd {
    font-size: 15px;
  }
  .strip :is(dt, .pairs, .combo, .tool span) {
    position: absolute;
    clip-path: inset(50%);
  }
  .strip .time-bar {
    height: 6px;
    margin: 0 0 6px;
  }
  .strip .tools {
    gap: 0;
  }
  .strip .tool {
    flex: none;
    height: var(--touch);
    border: 0;
    box-shadow: none;
  }
  .strip .tool:not([aria-pressed='true']) {
    background: none;
  }
  .strip .tool:focus-visible {
    outline-offset: -3px;
  }
  .strip .tool b {
    top: 2px;
    right: 1px;
    width: 16px;
    font-size: 11px;
    line-height: 16px;
  }
  .strip .remark {
    position: absolute;
    inset: 0 3px 3px;
    z-index: 1;
  }
`;
