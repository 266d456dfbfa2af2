import { cardStyles } from './cards.js';
import { controlStyles } from './controls.js';
import { frameStyles } from './frame.js';
import { hostStyles } from './host.js';
import { setupStyles } from './setup.js';
import { themeStyles } from './theme.js';

export const coreStyles = [
  hostStyles,
  themeStyles,
  controlStyles,
  frameStyles,
  cardStyles,
  setupStyles,
];
