/** Win rates through the real rules, seats alternated. GREED_GAMES sets the games in each match-up. */
import { createGame } from '../../workers/greed/rules/index.ts';
import { prospects } from '../../workers/greed/rules/odds/advice.ts';
import { outlook } from '../../workers/greed/rules/odds/outlook.ts';

const GAMES = Number(process.env.GREED_GAMES ?? 2000);

const computer = (skill) => (match) => match.suggest({ skill });
const bankAt = (threshold) => (match) => {
  const [first, bank] = match.legalActions();
  return bank?.type === 'bank' && match.record.state.turnScore >= threshold ? bank : first;
};
const PLAYERS = {
  easy: computer('easy'),
  normal: computer('normal'),
  expert: computer('expert'),
  'bank at 300': bankAt(300),
  'bank at 500': bankAt(500),
};

const mean = (values) => values.reduce((total, value) => total + value) / values.length;
const shareOfWin = ({ view: { winners } }) => (winners.includes(0) ? 1 / winners.length : 0);

function report(title, results, known) {
  const rate = mean(results);
  const variance = mean(results.map((result) => (result - rate) ** 2));
  const margin = 1.96 * Math.sqrt(variance / results.length);
  const result = `${(100 * rate).toFixed(2)}% ± ${(100 * margin).toFixed(2)} of ${results.length}`;
  console.log(`${title}: ${result}${known ? ` (exactly ${known}%)` : ''}`);
}

function tournament(mode, hero, rival, { seats = 2, known } = {}) {
  const players = Array.from({ length: seats }, () => ({}));
  const results = Array.from({ length: GAMES }, (_, game) => {
    const match = createGame({ mode, players, first: game % seats, seed: `bench-${game}` });
    while (match.status !== 'over')
      match.act(PLAYERS[match.record.state.turn === 0 ? hero : rival](match));
    return shareOfWin(match);
  });
  report(`${mode}: ${hero} against ${seats - 1} × ${rival}`, results, known);
}

/** Makes a move in Farkle, and returns how much more than its average a throw gave seat 0. */
function luckOf(match, move) {
  if (move.type !== 'roll') {
    match.act(move);
    return 0;
  }
  const stakes = outlook(match.record);
  const [{ roll: average }] = prospects(match.record, stakes);
  const [{ player, points }] = match.act(move);
  const worth = points > 0 ? prospects(match.record, stakes)[0].worth : stakes.lost;
  return player === 0 ? worth - average : average - worth;
}

/**
 * Farkle is too long to play often enough for skill to show through the dice. Luck averages zero,
 * so taking it off each result leaves the same win rate with a far narrower interval.
 */
function farkleLessLuck(hero, rival, games) {
  const results = Array.from({ length: games }, (_, game) => {
    const options = { mode: 'farkle', players: [{}, {}], first: game % 2, seed: `bench-${game}` };
    const match = createGame(options);
    let luck = 0;
    while (match.status !== 'over')
      luck += luckOf(match, PLAYERS[match.record.state.turn === 0 ? hero : rival](match));
    return shareOfWin(match) - luck;
  });
  report(`farkle: ${hero} against ${rival}, less luck`, results);
}

console.log('Games won, with 95% intervals');
tournament('classic', 'expert', 'bank at 300', { known: '51.79' });
tournament('classic', 'expert', 'bank at 500', { known: '66.80' });
tournament('bold', 'expert', 'bank at 300', { known: '62.24' });
tournament('bold', 'expert', 'bank at 500', { known: '68.85' });
for (const mode of ['classic', 'bold']) {
  tournament(mode, 'normal', 'easy');
  tournament(mode, 'expert', 'normal');
}
tournament('classic', 'expert', 'normal', { seats: 4 });
farkleLessLuck('expert', 'normal', Math.ceil(GAMES / 10));
