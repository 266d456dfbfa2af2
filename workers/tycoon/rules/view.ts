/** Rule 30: everything that the table shows, and what each seat may do. */
import { at } from '../../core/rules/index.js';
import { COLOURS, type Move, type PlayerView, type SquareView, type View } from '../contract.js';
import type { Square } from './board/layout.js';
import { viewDecision, viewOffer } from './decision.js';
import { checkBuildingMoment } from './play/building.js';
import { standings, timeLeft, winners } from './play/ending.js';
import { totalAssets } from './play/money.js';
import { checkRaisingMoment, checkRedeemingMoment } from './play/mortgages.js';
import { check } from './play/moves.js';
import { deedsOf, holdingOf, playerAt, type Play } from './play/play.js';
import { checkPlayer } from './play/refusals.js';
import { hasWholeGroup, rentOf } from './play/rent.js';
import { checkSellingMoment, smallestSale } from './play/selling.js';
import { checkTradable } from './play/terms.js';
import { checkMayOffer, checkTradingMoment } from './play/trades.js';

function viewRefusals(play: Play, player: number): PlayerView['refusals'] {
  const out = checkPlayer(play, player);
  const tried = (type: Move['type']) => check(play, { type, player } as Move) ?? null;
  return {
    roll: tried('roll'),
    payFine: tried('payFine'),
    useBailCard: tried('useBailCard'),
    buy: tried('buy'),
    decline: tried('decline'),
    pass: tried('pass'),
    payDebt: tried('payDebt'),
    keepMortgaged: tried('keepMortgaged'),
    declareBankruptcy: tried('declareBankruptcy'),
    resign: tried('resign'),
    build: out ?? checkBuildingMoment(play, player) ?? null,
    redeem: out ?? checkRedeemingMoment(play, player) ?? null,
    mortgage: out ?? checkRaisingMoment(play, player) ?? null,
    sell: out ?? checkSellingMoment(play, player) ?? null,
    offer: out ?? checkMayOffer(play, player) ?? null,
  };
}

function viewPlayer(play: Play, seat: number): PlayerView {
  const { bot, cash, position, jailed, jailThrows, bailCards, bankrupt } = playerAt(play, seat);
  const choosingTax = play.state.agenda.some((task) => task.type === 'tax' && task.player === seat);
  return {
    name: at(play.options.players, seat).name,
    bot,
    cash,
    position,
    jailed,
    jailThrows,
    bailCards: bailCards.length,
    bankrupt,
    deeds: deedsOf(play, seat).map(({ index }) => index),
    assets: choosingTax ? null : totalAssets(play, seat),
    refusals: viewRefusals(play, seat),
  };
}

function viewDeedRefusals(
  play: Play,
  player: number,
  deed: Square,
  sale: number[],
): SquareView['refusals'] {
  const square = deed.index;
  return {
    build: check(play, { type: 'build', player, squares: [square] }) ?? null,
    sell: check(play, { type: 'sell', player, squares: sale.length ? sale : [square] }) ?? null,
    mortgage: check(play, { type: 'mortgage', player, square }) ?? null,
    redeem: check(play, { type: 'redeem', player, square }) ?? null,
    trade: checkTradingMoment(play) ?? checkTradable(play, player, deed) ?? null,
  };
}

function viewSquare(play: Play, square: Square): SquareView {
  const { kind, group } = square;
  const { owner, level, mortgaged } = holdingOf(play, square);
  const colours: Partial<Record<string, string>> = COLOURS;
  const sale = level > 0 && !play.simple ? smallestSale(play, square) : [];
  return {
    kind,
    name: { ...square.name },
    home: square.home,
    group,
    colour: kind === 'city' && group ? (colours[group] ?? group) : null,
    price: square.price,
    percent: square.percent,
    houseCost: square.houseCost,
    houseRefund: square.houseRefund,
    rents: [...square.rents],
    mortgageValue: square.mortgageValue,
    redeemCost: square.redeemCost,
    owner,
    level,
    mortgaged,
    rent: rentOf(play, square),
    wholeGroup: hasWholeGroup(play, square),
    refusals: owner === null ? null : viewDeedRefusals(play, owner, square, sale),
    smallestSale: sale,
  };
}

export function view(play: Play): View {
  const { state, board } = play;
  return {
    players: state.players.map((_, seat) => viewPlayer(play, seat)),
    squares: board.squares.map((square) => viewSquare(play, square)),
    bank: { ...state.bank },
    salary: board.salary,
    jailFine: board.jailFine,
    round: state.round,
    maxRounds: play.options.maxRounds,
    timeLeft: timeLeft(play),
    order: [...state.order],
    turn: state.turn,
    dice: state.dice && [...state.dice],
    decision: state.ending ? null : viewDecision(play),
    offers: state.offers.map((offer) => viewOffer(play, offer)),
    moves: state.moves,
    winners: winners(play),
    ending: state.ending,
    standings: state.ending ? standings(play) : [],
    history: state.history.map(({ round, assets }) => ({ round, assets: [...assets] })),
  };
}
