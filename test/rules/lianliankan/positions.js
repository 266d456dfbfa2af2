import { createGame, loadGame } from '../../../workers/lianliankan/rules/index.ts';

/** A board from rows of text, in which a dot is empty and a digit is a face. */
export function boardOf(...rows) {
  const cells = [...rows.join('')].map((face) => Number(face) || 0);
  return { width: rows[0].length, height: rows.length, cells };
}

/** A game's save with its state changed by `edit`. */
export function edited(match, edit) {
  const save = JSON.parse(match.save());
  edit(save.state, save);
  return JSON.stringify(save);
}

/** A game in the middle of its first level, with this board. Equal tiles are planned in cell order. */
export function gameOn(board, options = {}) {
  const { cells } = board;
  const tiles = [...cells.keys()].filter((cell) => cells[cell]).sort((a, b) => cells[a] - cells[b]);
  const plan = tiles.flatMap((cell, at) => (at % 2 ? [[tiles[at - 1], cell]] : []));
  const fresh = createGame({ seed: 'set position', ...options });
  return loadGame(edited(fresh, (state) => (state.layout = { board, plan, backs: [] })));
}

export const typesOf = (events) => events.map(({ type }) => type);

export const tilesOn = ({ cells }) => cells.filter(Boolean);

/** Plays suggestions to the end of the level, and gives all that happened. */
export function clearLevel(match, request) {
  const events = [];
  while (events.at(-1)?.type !== 'level-cleared') events.push(...match.act(match.suggest(request)));
  return events;
}

/** A game that stands at the start of a level. */
export function atLevel(level, options) {
  const match = createGame({ seed: 'levels', ...options });
  if (level === 1) return match;
  const cleared = loadGame(
    edited(match, (state) => {
      state.layout.board.cells.fill(0);
      Object.assign(state.layout, { plan: [], backs: [] });
      Object.assign(state, { level: level - 1, timeLeft: 1 });
    }),
  );
  cleared.act({ type: 'next' });
  return cleared;
}
