// The starting points: the jobs of docs/site-owners/recipes.md, three more for block drop, and each game as it comes.
import { drawingNamed, DROP_DRAWINGS, type Drawing } from '../shared/drawings.js';
import { USES, type Picture, type Values } from './design.js';
import type { Tag } from './options.js';

export interface Job {
  title: string;
  summary: string;
  game: Tag;
  values: Values;
  pictures: Picture[];
  /** How it uses pictures: one, a level for each, one for each day, or on blocks. Without this the chooser is put away. */
  chooser?: 'one' | 'levels' | 'days' | 'blocks';
  /** The options that are in view from the start. */
  fields: string[];
}

export const pictureOf = ({ src, alt }: Drawing): Picture => ({ source: 'drawing', src, alt });

const drawn = (name: string): Picture => pictureOf(drawingNamed(name)!);

const GALLERY = { harbour: '3', pond: '4x3', balloons: '4', aurora: '5x4', voyage: '5' };

export const JOBS: Record<string, Job> = {
  puzzle: {
    title: 'Sliding puzzle',
    summary: 'A picture, or numbers',
    game: 'slide-puzzle',
    values: { size: '4', scramble: '12' },
    pictures: [drawn('balloons')],
    chooser: 'one',
    fields: ['size', 'scramble'],
  },
  promotion: {
    title: 'Promotion',
    summary: 'A limit and a reward',
    game: 'slide-puzzle',
    values: {
      title: 'Prize puzzle',
      aspect: '16:9',
      size: '3',
      scramble: '14',
      limit: '60 seconds, 40 moves',
      cover: 'on',
      controls: '-hint',
      start: 'One code per person.',
      win: 'Take 10% off with the code RIDE10.',
      'game-over': 'So close! Delivery is still free this week.',
      link: 'https://example.com/shop',
      'link-text': 'Shop now',
    },
    pictures: [drawn('bicycle')],
    chooser: 'one',
    fields: ['aspect', 'size', 'scramble', 'limit', 'cover'],
  },
  daily: {
    title: 'Daily',
    summary: 'A puzzle a day',
    game: 'slide-puzzle',
    values: { title: 'Daily puzzle', daily: 'on', size: '4', persist: 'daily', controls: '+par' },
    pictures: ['aurora', 'harbour', 'pond'].map(drawn),
    chooser: 'days',
    fields: ['size', 'time-zone', 'share-url'],
  },
  words: {
    title: 'Word puzzle',
    summary: 'Letters or words on the tiles',
    game: 'slide-puzzle',
    values: { title: 'Word puzzle', labels: 'RATE YOUR MIND PAL', scramble: '16', win: 'Well done!' },
    pictures: [],
    fields: ['labels', 'size', 'scramble'],
  },
  quiz: {
    title: 'Quiz',
    summary: 'A question, and tiles that don’t tell',
    game: 'slide-puzzle',
    values: {
      title: 'Quiz',
      labels: 'Wheel | Paper | Printing | Telescope | Railway | Telephone | Television | Internet',
      aspect: '4:3',
      cover: 'on',
      scheme: 'none',
      controls: '-hint',
      start: 'Which came first? Put these inventions in order, from the oldest to the newest.',
      win: 'Right!',
    },
    pictures: [],
    fields: ['labels', 'size', 'scramble', 'limit'],
  },
  gallery: {
    title: 'Gallery',
    summary: 'Pictures as levels, with captions',
    game: 'slide-puzzle',
    values: {
      title: 'Puzzle gallery',
      aspect: 'picture',
      persist: 'gallery',
      win: 'You have seen them all.',
    },
    pictures: Object.entries(GALLERY).map(([name, size]) => ({ ...drawn(name), size })),
    chooser: 'levels',
    fields: ['scramble'],
  },
  blocks: {
    title: 'Block drop',
    summary: 'Classic or modern',
    game: 'block-drop',
    values: { goal: '10 lines' },
    pictures: [],
    fields: ['rules', 'size', 'level', 'goal'],
  },
  brand: {
    title: 'Brand game',
    summary: 'Block drop with your own pictures',
    game: 'block-drop',
    values: {
      title: 'Prize game',
      rules: 'modern',
      size: '8x12',
      goal: '10 lines',
      limit: '90 seconds',
      start: 'Win a free bottle. One for each customer.',
      win: 'Your bottle is free with the code FRESH.',
      'game-over': 'Nearly! Have another go.',
      link: 'https://example.com/shop',
      'link-text': 'Shop now',
    },
    pictures: USES.flatMap((use) => DROP_DRAWINGS[use].map((drawing) => ({ ...pictureOf(drawing), use }))),
    chooser: 'blocks',
    fields: ['size', 'goal', 'limit'],
  },
  match: {
    title: 'Match',
    summary: 'Block drop against the bot',
    game: 'block-drop',
    values: { title: 'Block drop match', rules: 'modern', size: '10x20', opponent: '2' },
    pictures: [],
    fields: ['opponent', 'countdown'],
  },
  friend: {
    title: 'Two players',
    summary: 'A match at one keyboard',
    game: 'block-drop',
    values: { title: 'Block drop for two', rules: 'modern', size: '10x20', opponent: 'friend' },
    pictures: [],
    fields: ['opponent', 'level'],
  },
  digging: {
    title: 'Digging',
    summary: 'A race down through the garbage',
    game: 'block-drop',
    values: { title: 'Digging race', rules: 'modern', size: '10x20', goal: '18 garbage' },
    pictures: [],
    fields: ['goal', 'rules', 'countdown'],
  },
};

/** The jobs that the builder opens with. The others wait behind a button. */
export const FIRST_JOBS = ['puzzle', 'blocks', 'promotion', 'daily'];
