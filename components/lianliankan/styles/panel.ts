import { css } from 'lit';

/** The three places for the panel. `fit.ts` chooses one, and knows how much room each takes. */
export const panelStyles = css`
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

  .gauges dl {
    display: flex;
    justify-content: space-between;
    gap: 0 10px;
    white-space: nowrap;
  }
  .gauges dt {
    font-size: 12px;
    line-height: 15px;
    opacity: 0.85;
  }
  .gauges dd {
    font-size: 20px;
    font-weight: 800;
    line-height: 24px;
  }
  .gauges .score dd {
    width: fit-content;
    color: #ffd65c;
  }
  .gauges .icon {
    display: block;
    height: 24px;
    stroke-width: 2.6;
  }
  .time-bar {
    display: grid;
    height: 10px;
    margin-top: 4px;
    overflow: clip;
    border-radius: 5px;
    background: #0006;
  }
  .time-bar i {
    grid-area: 1 / 1;
    border-radius: inherit;
    background: linear-gradient(#9bf0a5, #35b561);
    transition: translate 340ms linear;
  }
  .time-bar i + i {
    background: linear-gradient(#b6ecff, #38aef0);
  }
  .time-bar.low i {
    background: linear-gradient(#ffb199, #ff5d47);
  }

  .tools {
    display: flex;
    justify-content: center;
    gap: 8px;
  }
  .tool {
    position: relative;
    display: flex;
    flex: 0 1 104px;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    min-width: var(--touch);
    height: 50px;
    border: 1px solid #ffffff38;
    border-radius: var(--radius-small);
    background: linear-gradient(#ffffff24, #ffffff0d);
    box-shadow: 0 2px #0005;
    font-size: 12px;
    font-weight: 650;
  }
  .tool span {
    max-width: 100%;
  }
  .tool b {
    position: absolute;
    top: -5px;
    right: -4px;
    width: 19px;
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
    line-height: 19px;
  }
  .tool[aria-disabled='true'] {
    opacity: 0.45;
  }
  .tool[aria-pressed='true'] {
    background: var(--accent);
    color: var(--on-accent);
  }
  .tool[aria-disabled='false']:active {
    translate: 0 2px;
  }
  @media (hover: hover) {
    .tool[aria-disabled='false']:hover {
      border-color: var(--accent);
    }
  }

  .remark {
    display: grid;
    place-items: center;
    padding: 2px 10px;
    font-size: 14px;
    line-height: 1.2;
    text-wrap: balance;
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
    height: min(100% - 12px, 400px);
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
  .beside .gauges dl > :nth-child(even) {
    display: grid;
    justify-items: end;
  }
  .beside .gauges .time {
    grid-column: 1 / -1;
    display: flex !important;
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
    inset: 0 6px 4px;
    z-index: 1;
  }

  @media (forced-colors: active) {
    .time-bar {
      outline: 1px solid;
    }
    .time-bar i {
      background: Highlight !important;
      forced-color-adjust: none;
    }
    .tool[aria-pressed='true'] {
      outline: 3px solid Highlight;
    }
  }
`;
