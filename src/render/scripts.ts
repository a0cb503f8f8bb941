/** Writing systems that the bundled fonts lack, each with a free font that has it. */
const FONTS: Readonly<Record<string, string>> = {
  Han: 'Noto Serif CJK SC',
  Hiragana: 'Noto Serif CJK JP',
  Katakana: 'Noto Serif CJK JP',
  Hangul: 'Noto Serif CJK KR',
  Arabic: 'Noto Naskh Arabic',
  ...Object.fromEntries(
    (
      'Armenian Bengali Devanagari Ethiopic Georgian Gujarati Gurmukhi Hebrew Kannada Khmer Lao Malayalam ' +
      'Myanmar Sinhala Tamil Telugu Thai Tibetan'
    )
      .split(' ')
      .map((script) => [script, `Noto Serif ${script}`]),
  ),
};

const SCRIPTS = Object.entries(FONTS).map(([script, font]) => ({
  font,
  pattern: new RegExp(`\\p{Script=${script}}`, 'u'),
}));

/** The fonts to get for a text; it may hold rarer characters still, which none of them has. */
export function fontsFor(text: string): string[] {
  return [...new Set(SCRIPTS.filter(({ pattern }) => pattern.test(text)).map(({ font }) => font))];
}
