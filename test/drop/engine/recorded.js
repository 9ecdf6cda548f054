// Replays of version 2, and how they end in every release. If a test that reads this fails, the engine has broken
// stored and shared games: mend the engine, and leave these records as they are.

// prettier-ignore
export const RECORDED = [
  // A match
  {
    replay: '2dq-fy4fbp9PlHp5evKns5fbl7LYs7_Dw7-7l7vS2afL17OXzV29_Jy-Xcjz5eXk3bZI8-n65UXHxY2EyzQA6OdDLog0ZO1BGvEPCRljI5THNjmxzY58AeAPAHgDwB4A8AeOdHRCZEWQUlIjCSY50DtlJspNlJ8APgB8APgB8APgB8APlJ02IvohGWjnRzo58AeAPAHgDwB4A8cqhYjKTqoRlio5sc2ObQJCyETI6UnSk-AHwA-AHwA-AHxJYuJeMjLFRcSguxzYObKTZSbaCOMIZY2aEZYyOUxzo50c-APAHgDwB4A8AeOU1CQjZF7Eo2TDjYd0atgTRztJRlBCBGRym7yMpOlJ0UIyxkcpjlMc2ObOxCmkUkUlJ8APkiwUSi-92jLFQUSi_d2jLLHhDLCMpEY6RDDcUTHOjnRzrvIS0i0iMpOghMc6EXdUjBCEUJjnRzqSIykRp5GWaOdHOsQhXyJuJSkSlJ0NWOHQDY5vBIqAhRmjnRzoubKTcCRlio5tMkMiRBRSUnWgmOfAHgDwB4A8AeOU8EiPCEASA',
    end: {status: 'won', score: 5748, elapsed: 19260, incoming: 0, received: 2, sent: 15, dug: 1, well: ['........', '........', '........', '........', '........', '........', '..0.....', '..0....2', '..0..222', 'ggggggg.'], opponent: {well: ['ggggggg.', 'ggggggg.', 'ggggggg.', 'ggggggg.', 'gggg.ggg', '.ggggggg', 'gg.ggggg', 'gg.ggggg', 'gg.ggggg', 'gg.ggggg'], piece: null, incoming: 0, sent: 2}},
  },
  // A digging race under the classic rules
  {
    replay: '2dqOfv4extvQc_D5cXDz8q-fy4fbp9PlHp5evKns5fbl7LYp8vXs5fNfH2cPn59PGjz5eXkRh8PMtKPPp-uX23xcSAEy1paRLWlrS0iWlS0qWrLSJaTLVlpEtaWtLSJaRAEg',
    end: {status: 'over', score: 300, elapsed: 1440, incoming: 0, received: 0, sent: 0, dug: 2, well: ['...044', '.00044', '.33.22', '33.11.', '.ggggg', 'gggg.g', 'ggggg.', '.ggggg'], opponent: null},
  },
  // A game with received garbage
  {
    replay: '2dq-fy4fbp9PlHp5evKns5fbl7LYp8vXs5fNXb38nL5dyPPl5eS8KPPp-uVFx8WNlIAstWWkS1pa0tIlpMtWWrLUK6ALLSJaRLWlrS1paRLSpastQr4ARLSZaTLVlqy0iWky0iWky1CqIATLWlrS1paRLSIAk',
    end: {status: 'over', score: 338, elapsed: 2880, incoming: 0, received: 9, sent: 0, dug: 0, well: ['2416..5.', '2443366.', '0000555.', '.ggggggg', '.ggggggg', 'gggggg.g', 'gggggg.g', 'gggggg.g', 'gggg.ggg', 'gggg.ggg', 'gggg.ggg', 'gggg.ggg'], opponent: null},
  },
];
