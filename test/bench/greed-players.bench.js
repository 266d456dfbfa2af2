/** Win rates through the real rules, seats alternated. GREED_GAMES sets the games in each match-up. */
import { createGame } from '../../workers/greed/rules/index.ts';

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

function tournament(mode, hero, rival, { seats = 2, games = GAMES, known } = {}) {
  const players = Array.from({ length: seats }, () => ({}));
  let wins = 0;
  for (let game = 0; game < games; game++) {
    const match = createGame({ mode, players, first: game % seats, seed: `bench-${game}` });
    while (match.status !== 'over')
      match.act(PLAYERS[match.record.state.turn === 0 ? hero : rival](match));
    const { winners } = match.view;
    if (winners.includes(0)) wins += 1 / winners.length;
  }
  const rate = wins / games;
  const margin = 1.96 * Math.sqrt((rate * (1 - rate)) / games);
  const result = `${(100 * rate).toFixed(2)}% ± ${(100 * margin).toFixed(2)} of ${games}`;
  console.log(
    `${mode}: ${hero} against ${seats - 1} × ${rival}: ${result}${known ? ` (exactly ${known}%)` : ''}`,
  );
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
// A game of Farkle is far longer.
tournament('farkle', 'expert', 'normal', { games: Math.ceil(GAMES / 10) });
