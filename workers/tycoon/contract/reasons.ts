/** Why a computer offers, counters or refuses a trade, in its own voice. */
export const tradeReasons = {
  'completes-mine': 'It completes my group, and I am paying for that.',
  'completes-both': 'We each complete a group.',
  'completes-yours': 'It completes your group, and that has a price.',
  collecting: 'It goes well with what I own.',
  'need-cash': 'I need the cash.',
  'worth-more': 'It is worth more than that. Here is my price.',
  'too-little': 'I would give more than I get.',
  'helps-you-more': 'It would hand you a group, and that is worth far more.',
  'breaks-my-group': 'I will not break up my group for that.',
  'short-of-cash': 'It would leave me short of cash.',
  'mortgaged-deeds': 'Those deeds are mortgaged, and would cost me more than they earn.',
  'no-longer-possible': 'That trade can no longer be made.',
} as const;

/** Why the expert advises a move. */
export const hintReasons = {
  'just-throw': 'There is nothing better to do first. Throw the dice.',
  'worth-buying': 'It is worth more than it costs.',
  'completes-group': 'It completes a group.',
  'blocks-rival': 'It keeps a rival from completing a group.',
  'cheaper-at-auction': 'Nobody else can pay the price, so it should go for less at auction.',
  'keep-reserve': 'Keep your cash for the rents ahead.',
  'below-value': 'The bidding is still below what it is worth to you.',
  'above-value': 'The bidding has passed what it is worth to you.',
  'cheaper-tax': 'This is the cheaper way to pay.',
  'leave-jail': 'There is more to gain than to lose on the board, so get out now.',
  'stay-in-jail': 'Rents are high, and jail is the safest place.',
  'best-return': 'Building here brings the best return.',
  'corner-houses': 'Houses are running out, and each one you take is one a rival cannot have.',
  'earns-again': 'Redeemed, it earns rent again.',
  'raise-cash': 'This raises the cash with the least loss of rent.',
  'can-pay': 'You have enough to pay.',
  'cannot-pay': 'Selling and mortgaging everything would not cover the debt.',
  'good-trade': 'This trade does more for you than for your rivals.',
  'poor-trade': 'As it stands, this trade does too little for you.',
} as const;

export type TradeReason = keyof typeof tradeReasons;
export type HintReason = keyof typeof hintReasons;
