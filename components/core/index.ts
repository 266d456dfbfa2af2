/** What a game's element builds on. */
export { lineChart, type Chart, type Series } from './chart.js';
export { define, gameElement } from './define.js';
export type { Dialog } from './dialogs.js';
export { icon, icons, picture, styles } from './drawing.js';
export { between } from './effects.js';
export { download, fileButton, readFile } from './files.js';
export type { Dictionary, KeyOf } from './messages/wording.js';
export { SPEEDS } from './motion.js';
export { confirm } from './screens/confirm.js';
export { field, iconButton, segments, select, toggle } from './screens/controls.js';
export { seatBadge } from './screens/seats.js';
export { seatColour } from './seats.js';
export type { Shell } from './shell.js';
export { melody, note, type AudioOutput, type Tone } from './sound.js';
export type { KeptFile } from './storage/records.js';
export { chartStyles } from './styles/chart.js';
export type { Closing, MenuItem, Table } from './table.js';
export { afterPaint } from './tasks.js';
