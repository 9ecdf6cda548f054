const LANGUAGES = {
  en: 'English',
  ar: 'العربية',
  de: 'Deutsch',
  es: 'Español',
  fr: 'Français',
  ja: '日本語',
  ko: '한국어',
  pt: 'Português',
  ru: 'Русский',
  zh: '简体中文',
  'zh-Hant': '繁體中文',
};

/** An `<option>` for each language that the games speak. */
export const languageOptions = () =>
  Object.entries(LANGUAGES).map(([lang, name]) => Object.assign(new Option(name, lang), { lang }));
