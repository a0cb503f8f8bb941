const SYMBOLS: Readonly<Record<string, string>> = {
  times: '×',
  cdot: '·',
  le: '≤',
  leq: '≤',
  ge: '≥',
  geq: '≥',
  ne: '≠',
  neq: '≠',
  approx: '≈',
  kappa: 'κ',
  beta: 'β',
  sqrt: '√',
  left: '',
  right: '',
};

/** `$TeX$`, by the rule that leaves "$5 and $10" alone: no space inside either sign, and no digit after. */
export const MATHS: RegExp = /\$\$([^$]+)\$\$|(?<!\\)\$(?!\s)([^$]*[^$\s\\])\$(?!\d)/g;

export function plainMaths(tex: string): string {
  const term = (text: string): string => (/[\s+-]/.test(text.trim()) ? `(${text.trim()})` : text.trim());
  return tex
    .replace(/\\(?:text|math[a-z]+|operatorname)\{([^{}]*)\}/g, '$1')
    .replace(/\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}/g, (_, a: string, b: string) => `${term(a)}/${term(b)}`)
    .replace(/\\bar\s*\{?(\w)\}?/g, '$1\u0304')
    .replace(/\\([a-zA-Z]+)/g, (_, name: string) => SYMBOLS[name] ?? name)
    .replace(/_\{?([\d.]+|[+-])\}?/g, '$1')
    .replace(/\\[,;! ]/g, ' ')
    .replace(/[{}\\]/g, '');
}
