import { css } from 'lit';

export const boardStyles = css`
  .frame {
    --lattice: #ffffff07 0 1px, #0000 1px 22px;
    --table: var(
      --parlour-table,
      repeating-linear-gradient(45deg, var(--lattice)),
      repeating-linear-gradient(-45deg, var(--lattice)),
      radial-gradient(130% 100% at 50% 35%, var(--lacquer), var(--lacquer-shade))
    );
    --lacquer: #8f3226;
    --lacquer-shade: #4e1519;
    --on-table: #fff6e3;
    --tile: var(--parlour-tile, #fffaee);
    --tile-edge: var(--parlour-tile-edge, #d9a35b);
    --link: var(--parlour-link, #ffc233);
  }
  .frame.dark {
    --lacquer: #55211f;
    --lacquer-shade: #230d12;
    --tile: var(--parlour-tile, #f8efdb);
  }

  .board {
    position: relative;
  }
  .board::before {
    content: '';
    position: absolute;
    inset: -5px;
    border-radius: 12px;
    background: #00000030;
    box-shadow: 0 1px #ffffff1a;
  }

  /* Everything about a tile follows from its size, so that the same tile serves the cover. */
  .tile {
    --unit: calc(min(var(--tile-width), var(--tile-height)) / 40);
    position: absolute;
    top: var(--unit);
    left: var(--unit);
    display: flex;
    align-items: center;
    justify-content: center;
    width: calc(var(--tile-width) - 2 * var(--unit));
    height: calc(var(--tile-height) - 2 * var(--unit));
    border-bottom: calc(3.5 * var(--unit)) solid var(--tile-edge);
    border-radius: calc(7 * var(--unit));
    background: linear-gradient(#fff9, #fff0 55%) var(--tile);
    color: var(--parlour-tile-text, #38240f);
    box-shadow: 0 var(--unit) #0005;
    font-weight: 700;
    line-height: 1.15;
    text-align: center;
    overflow-wrap: anywhere;
    transition: translate calc(220ms * var(--tempo)) cubic-bezier(0.3, 0.7, 0.3, 1);
  }
  .tile > :is(svg, img) {
    width: 80%;
    height: 82%;
    object-fit: contain;
  }
  .tile > span {
    max-width: 96%;
    max-height: 100%;
    overflow: hidden;
  }
  .tile.second-side {
    --tile: #dff5ec;
    --tile-edge: #4fae8f;
  }
  .tile.hinted {
    z-index: 1;
    outline: max(3px, 2.5 * var(--unit)) dashed #35e0ff;
    animation: beckon 600ms ease-in-out 3;
  }
  .tile.selected,
  .tile.gone {
    --tile: #ffe27a;
    --tile-edge: #e07b16;
    z-index: 2;
    scale: 1.1;
    box-shadow:
      0 0 0 max(2px, 1.5 * var(--unit)) #fff,
      0 0 calc(12 * var(--unit)) calc(3 * var(--unit)) var(--link);
  }
  .tile.gone {
    animation: pop calc(380ms * var(--tempo)) ease-in forwards;
  }
  .face-down .tile {
    background: var(--tile-edge);
    outline: 0;
  }
  .face-down .tile > * {
    visibility: hidden;
  }
  @keyframes beckon {
    50% {
      scale: 1.14;
    }
  }
  @keyframes pop {
    35% {
      scale: 1.2;
      opacity: 1;
    }
    to {
      scale: 0.2;
      opacity: 0;
    }
  }

  .link {
    position: absolute;
    inset: 0;
    z-index: 1;
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: none;
    stroke: var(--link);
    stroke-linecap: round;
    stroke-linejoin: round;
    pointer-events: none;
  }
  .board .link {
    z-index: 3;
    animation: flash calc(380ms * var(--tempo)) ease-in forwards;
  }
  .link > * {
    stroke-width: 6px;
    vector-effect: non-scaling-stroke;
  }
  .link > :first-child {
    stroke-width: 13px;
    opacity: 0.55;
    filter: blur(4px);
  }
  .link > :last-child {
    stroke: #fff;
    stroke-width: 2.5px;
  }
  @keyframes flash {
    55% {
      opacity: 1;
    }
    to {
      opacity: 0;
    }
  }

  .grid {
    position: relative;
    z-index: 4;
  }
  .grid > div {
    display: flex;
  }
  .grid button {
    width: var(--tile-width);
    height: var(--tile-height);
    border-radius: 8px;
    cursor: default;
  }
  .grid[aria-disabled='false'] [aria-selected] {
    cursor: pointer;
  }
  .armed .grid[aria-disabled='false'] [aria-selected] {
    cursor: crosshair;
  }
  .grid button:focus-visible {
    position: relative;
    outline: 3px solid #1559c9;
    outline-offset: -2px;
    box-shadow: 0 0 0 3px #fff;
  }
  @media (hover: hover) {
    .grid[aria-disabled='false'] [aria-selected='false']:hover {
      box-shadow: inset 0 0 0 3px var(--link);
    }
  }

  @media (prefers-reduced-motion: reduce) {
    .tile.gone {
      z-index: 0;
      opacity: 0.35;
    }
  }
  /* Pictures need their own colours, and a light ground behind them. */
  @media (forced-colors: active) {
    .tile,
    .link {
      forced-color-adjust: none;
    }
    .tile {
      border: 1px solid CanvasText;
    }
    .tile.selected {
      outline: 4px solid Highlight;
    }
    .tile.hinted {
      outline-color: LinkText;
    }
    .link {
      stroke: Highlight;
    }
  }
`;
