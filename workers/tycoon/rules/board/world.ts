import type { Board, BoardSquare, SquareKind } from '../../contract.js';

function square(kind: SquareKind, en: string, zh: string): BoardSquare {
  return { kind, name: { en, zh } };
}

function city(
  en: string,
  zh: string,
  group: string,
  price: number,
  houseCost: number,
  rents: number[],
): BoardSquare {
  return { ...square('city', en, zh), group, price, houseCost, rents };
}

function transport(en: string, zh: string): BoardSquare {
  return { ...square('transport', en, zh), price: 200, rents: [25, 50, 100, 200] };
}

function utility(en: string, zh: string): BoardSquare {
  return { ...square('utility', en, zh), price: 150, rents: [4, 10] };
}

/** The default board. */
export const WORLD: Board = {
  squares: [
    square('go', 'Go', '起点'),
    city('Gdynia', '格丁尼亚', 'brown', 60, 50, [2, 10, 30, 90, 160, 250]),
    square('chest', 'Community Fund', '社会基金'),
    city('Taipei', '台北', 'brown', 60, 50, [4, 20, 60, 180, 320, 450]),
    { ...square('tax', 'Income Tax', '入息税'), price: 200, percent: 10 },
    transport('Railway', '铁路'),
    city('Tokyo', '东京', 'lightBlue', 100, 50, [6, 30, 90, 270, 400, 550]),
    square('chance', 'Chance', '机会'),
    city('Barcelona', '巴塞罗那', 'lightBlue', 100, 50, [6, 30, 90, 270, 400, 550]),
    city('Athens', '雅典', 'lightBlue', 120, 50, [8, 40, 100, 300, 450, 600]),
    square('jail', 'Jail', '监狱'),
    city('Istanbul', '伊斯坦布尔', 'magenta', 140, 100, [10, 50, 150, 450, 625, 750]),
    utility('Solar Energy', '太阳能'),
    city('Kyiv', '基辅', 'magenta', 140, 100, [10, 50, 150, 450, 625, 750]),
    city('Toronto', '多伦多', 'magenta', 160, 100, [12, 60, 180, 500, 700, 900]),
    transport('Airline', '航空'),
    city('Rome', '罗马', 'orange', 180, 100, [14, 70, 200, 550, 750, 950]),
    square('chest', 'Community Fund', '社会基金'),
    city('Shanghai', '上海', 'orange', 180, 100, [14, 70, 200, 550, 750, 950]),
    city('Vancouver', '温哥华', 'orange', 200, 100, [16, 80, 220, 600, 800, 1000]),
    square('freeParking', 'Free Parking', '免费停留'),
    city('Sydney', '悉尼', 'red', 220, 150, [18, 90, 250, 700, 875, 1050]),
    square('chance', 'Chance', '机会'),
    city('New York', '纽约', 'red', 220, 150, [18, 90, 250, 700, 875, 1050]),
    city('London', '伦敦', 'red', 240, 150, [20, 100, 300, 750, 925, 1100]),
    transport('Cruise Line', '邮轮'),
    city('Beijing', '北京', 'yellow', 260, 150, [22, 110, 330, 800, 975, 1150]),
    city('Hong Kong', '香港', 'yellow', 260, 150, [22, 110, 330, 800, 975, 1150]),
    utility('Wind Energy', '风能'),
    city('Moscow', '莫斯科', 'yellow', 280, 150, [24, 120, 360, 850, 1025, 1200]),
    square('goToJail', 'Go to Jail', '入狱'),
    city('Paris', '巴黎', 'green', 300, 200, [26, 130, 390, 900, 1100, 1275]),
    city('Belgrade', '贝尔格莱德', 'green', 300, 200, [26, 130, 390, 900, 1100, 1275]),
    square('chest', 'Community Fund', '社会基金'),
    city('Cape Town', '开普敦', 'green', 320, 200, [28, 150, 450, 1000, 1200, 1400]),
    transport('Spaceflight', '航天'),
    square('chance', 'Chance', '机会'),
    city('Riga', '里加', 'darkBlue', 350, 200, [35, 175, 500, 1100, 1300, 1500]),
    { ...square('tax', 'Luxury Tax', '奢侈税'), price: 100 },
    city('Montreal', '蒙特利尔', 'darkBlue', 400, 200, [50, 200, 600, 1400, 1700, 2000]),
  ],
};
