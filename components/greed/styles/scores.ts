import { css } from 'lit';

/** The players' cards, the card of what scores, and the closing screen. */
export const scoreStyles = css`
  .players {
    display: grid;
    grid-area: players;
    grid-template-columns: repeat(var(--across), minmax(0, 1fr));
    gap: 6px;
  }
  .player {
    container: player / inline-size;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-content: center;
    align-items: center;
    padding: 4px 7px 6px;
    border: 1px solid #fff2;
    border-radius: var(--radius-small);
    background: #0004;
    font-size: var(--text-small);
    line-height: 1.2;
    transition: background 200ms;
  }
  .player[aria-current='true'] {
    background: #fffbe8;
    color: #29241c;
    outline: 2px solid var(--gold);
  }
  .player.gone {
    border-style: dashed;
    background: none;
  }
  .player .seat-badge {
    grid-row: span 2;
    margin-right: 7px;
  }
  .player p {
    display: flex;
    grid-column: 2;
    align-items: baseline;
    justify-content: space-between;
    gap: 3px;
    font-weight: bold;
  }
  .greed small {
    color: inherit;
    font-size: 12px;
    font-weight: normal;
  }
  .total {
    font-size: clamp(15px, 14cqw, 24px);
    font-weight: bold;
  }
  .crowd .total {
    font-size: 15px;
  }
  .bar {
    position: relative;
    grid-column: 1 / -1;
    height: 5px;
    margin-top: 2px;
    overflow: clip;
    border-radius: 3px;
    background: #8885;
    forced-color-adjust: none;
  }
  .bar::before,
  .bar::after {
    content: '';
    position: absolute;
    inset: 0;
    translate: calc(var(--risked) - 100%);
    background: #f5a90b;
    transition: translate 400ms;
  }
  .bar::after {
    translate: calc(var(--banked) - 100%);
    background: color-mix(in srgb, var(--seat) 75%, #fff);
  }
  @container player (width < 115px) {
    .player .seat-badge {
      display: none;
    }
    .player p,
    .player small {
      font-size: 11px;
    }
  }

  .score-card li {
    display: flex;
    align-items: center;
    margin: 0;
    padding: 5px 0;
    border-top: 1px solid #8884;
  }
  .score-card [role] {
    display: flex;
    gap: 2px;
    font-size: 20px;
  }
  .score-card .face {
    box-shadow: 0 1px 2px #0008;
  }

  .trophy {
    margin-bottom: 10px;
    background: radial-gradient(closest-side, #ffd65c55, #ffd65c00) center / 220px 100% no-repeat;
  }
  .trophy .picture {
    height: clamp(40px, 14cqh, 84px);
    margin: auto;
    animation: rise 600ms ease-out;
  }
  .ranking li {
    gap: 10px;
    padding: 4px 10px;
  }
  .ranking small {
    width: 26px;
  }
  .ranking li.winner {
    border-radius: var(--radius-small);
    background: color-mix(in srgb, var(--gold) 22%, var(--surface));
    font-size: var(--text-large);
    font-weight: bold;
  }
  .ranking .winner small {
    color: inherit;
  }
  .review {
    display: grid;
  }
  .review > :not(.chart, ol) {
    margin-top: 12px;
  }
  .mark {
    width: 20px;
    margin-right: 4px;
    border-radius: 50%;
    background: var(--text);
    color: var(--surface);
    font-size: 12px;
    line-height: 20px;
    text-align: center;
  }
`;
