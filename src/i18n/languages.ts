import type { Catalogue } from './catalogue.js';
import { messages as en } from './languages/en.js';
import { messages as zh } from './languages/zh.js';

export const BUILT_IN: Record<string, Catalogue | undefined> = { en, zh };

/** The languages that load on first use. Each is spelled out, so that a bundler finds it. */
export const LAZY: Record<string, (() => Promise<{ messages: Catalogue }>) | undefined> = {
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

/** Reads a `lang` as people type it. */
export function canonicalTag(lang: string): string {
  try {
    return Intl.getCanonicalLocales(lang.trim().replaceAll('_', '-'))[0];
  } catch {
    return 'en';
  }
}

/** The name of the catalogue that a canonical tag asks for. */
export const languageOf = (tag: string): string =>
  /^zh-(Hant|TW|HK|MO)/.test(tag) ? 'zh-hant' : tag.split('-')[0];
