import type { Catalog } from './locale.js';

/** The languages that load on first use. Each is spelled out, so that a bundler finds it. */
export const LANGUAGES: Record<string, (() => Promise<{ messages: Catalog }>) | undefined> = {
  ar: () => import('./languages/ar.js'),
  de: () => import('./languages/de.js'),
  es: () => import('./languages/es.js'),
  fr: () => import('./languages/fr.js'),
  ja: () => import('./languages/ja.js'),
  ko: () => import('./languages/ko.js'),
  pt: () => import('./languages/pt.js'),
  ru: () => import('./languages/ru.js'),
  'zh-hant': () => import('./languages/zh-hant.js'),
};
