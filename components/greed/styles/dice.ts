import { css } from 'lit';

/** A die is one em across. */
export const diceStyles = css`
  .face {
    width: 1em;
    height: 1em;
    border-radius: 13%;
    color: var(--parlour-pip, #23262d);
    background-color: var(--ivory);
    background-repeat: no-repeat;
    forced-color-adjust: none;
  }
  .face-1 {
    color: var(--parlour-pip, #cf2f2f);
  }

  .die,
  .cube,
  .cube i,
  .cube i::before,
  .die::before,
  .die::after {
    position: absolute;
    inset: 0;
  }
  .die {
    width: 1em;
    height: 1em;
    margin: auto;
  }
  .die::before {
    content: '';
    border-radius: 20%;
    background: #0007;
    box-shadow: 0 0 0.16em 0.07em #0007;
    translate: 0.07em 0.16em;
  }
  .cube,
  .cube i {
    transform-style: preserve-3d;
    forced-color-adjust: none;
  }
  .cube {
    transform: rotateX(var(--tilt, 14deg)) rotateY(-9deg);
  }
  .cube i {
    transform: var(--side,) translateZ(0.5em);
  }
  /* A smaller, square cube inside fills the gaps at the rounded corners. */
  .cube i::before {
    content: '';
    inset: 0.008em;
    background: color-mix(in srgb, var(--ivory) 84%, #54431f);
    transform: translateZ(-0.008em);
  }
  .cube i,
  .cube i::before {
    backface-visibility: hidden;
  }
  /* The sides are shaded, so that there is no doubt which face is up. */
  .cube i:nth-child(n + 3) {
    box-shadow: inset 0 0 0 0.5em #54431f26;
  }
  .cube i:nth-child(n + 5) {
    box-shadow: inset 0 0 0 0.5em #54431f47;
  }
  .cube i:nth-child(2) {
    --side: rotateY(180deg);
  }
  .cube i:nth-child(3) {
    --side: rotateY(90deg);
  }
  .cube i:nth-child(4) {
    --side: rotateY(-90deg);
  }
  .cube i:nth-child(5) {
    --side: rotateX(90deg);
  }
  .cube i:nth-child(6) {
    --side: rotateX(-90deg);
  }

  @media (forced-colors: active) {
    .face {
      border: 1px solid CanvasText;
    }
  }

  .cover-dice {
    --tilt: 22deg;
    position: relative;
    font-size: min(15.5cqw, 37cqh);
  }
  .cover-dice,
  .cover-dice .die {
    width: 1em;
    height: 1em;
  }
  .cover-dice .die:last-child {
    scale: 1.25;
  }
`;
