import type { BuiltIn, Catalogue } from './catalogue.js';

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

export const isBuiltIn = (language: string): language is keyof BuiltIn<never> =>
  language === 'en' || language === 'zh';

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
