import type { Texts } from './locale.js';

export const texts = {
  newGame: ['New game', '新游戏'],
  playAgain: ['Play again', '再玩一次'],
  pause: ['Pause', '暂停'],
  settings: ['Settings', '设置'],
  sound: ['Sound', '声音'],
  share: ['Share', '分享'],
  time: ['Time', '时间'],
  best: ['Best', '最佳'],
  newBest: ['New best!', '新纪录！'],
  streak: [{ one: '{count} day in a row', other: '{count} days in a row' }, '连续 {count} 天'],
  left: ['Left', '左'],
  right: ['Right', '右'],
  down: ['Down', '下'],
  notSaved: ["This game can't be saved here", '无法保存游戏'],
  tooLong: ['This game is too long to resume later', '游戏过长，之后无法继续'],
  loadFailed: ["A part of this game didn't load", '部分内容无法加载'],
} satisfies Texts;
