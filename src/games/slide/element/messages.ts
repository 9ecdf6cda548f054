import type { Texts } from '../../../ui/locale.js';

export const texts = {
  puzzle: ['Sliding puzzle', '滑块拼图'],
  puzzleKeys: [
    'Arrows slide. Shift and arrows explore. R reads the row. G finds the gap.',
    '方向键滑动，Shift 加方向键浏览，R 读本行，G 找空格。',
  ],
  size: ['Size', '大小'],
  moves: ['Moves', '步数'],
  restart: ['Restart', '重来'],
  undo: ['Undo', '撤销'],
  redo: ['Redo', '重做'],
  hint: ['Hint', '提示'],
  solve: ['Solve', '自动完成'],
  stop: ['Stop', '停止'],
  thinking: ['Thinking', '计算中'],
  peek: ['Peek', '看原图'],
  up: ['Up', '上'],
  gap: ['Gap', '空格'],
  cell: ['{tile}, row {row}, column {column}', '{tile}，第 {row} 行，第 {column} 列'],
  solved: ['Solved!', '完成！'],
  assisted: ['With help', '用了提示'],
  findPar: ['Shortest?', '最少步数？'],
  par: ['Shortest: {count}', '最少：{count}'],
} satisfies Texts;
