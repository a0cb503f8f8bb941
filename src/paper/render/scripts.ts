/** A free font for a writing system, with the OpenType tag that makes it join and order its letters. */
interface ScriptFont {
  readonly font: string;
  readonly tag: string;
}

const SERIF_TAGS: Readonly<Record<string, string>> = {
  Armenian: 'armn',
  Bengali: 'bng2',
  Devanagari: 'dev2',
  Ethiopic: 'ethi',
  Georgian: 'geor',
  Gujarati: 'gjr2',
  Gurmukhi: 'gur2',
  Hebrew: 'hebr',
  Kannada: 'knd2',
  Khmer: 'khmr',
  Lao: 'lao',
  Malayalam: 'mlm2',
  Myanmar: 'mym2',
  Sinhala: 'sinh',
  Tamil: 'tml2',
  Telugu: 'tel2',
  Thai: 'thai',
  Tibetan: 'tibt',
};

const FONTS: readonly (readonly [RegExp, ScriptFont])[] = [
  [/\p{sc=Han}/u, { font: 'Noto Serif CJK SC', tag: 'hani' }],
  [/\p{sc=Hiragana}|\p{sc=Katakana}/u, { font: 'Noto Serif CJK JP', tag: 'kana' }],
  [/\p{sc=Hangul}/u, { font: 'Noto Serif CJK KR', tag: 'hang' }],
  [/\p{sc=Arabic}/u, { font: 'Noto Naskh Arabic', tag: 'arab' }],
  ...Object.entries(SERIF_TAGS).map(
    ([script, tag]) => [new RegExp(`\\p{sc=${script}}`, 'u'), { font: `Noto Serif ${script}`, tag }] as const,
  ),
];

/** The fonts that a text needs beyond Latin, Greek and Cyrillic. It may hold rarer characters still. */
export function fontsFor(text: string): ScriptFont[] {
  return FONTS.filter(([script]) => script.test(text)).map(([, font]) => font);
}
