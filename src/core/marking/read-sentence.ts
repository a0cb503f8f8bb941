const anyOf = (words: string): string => `(?:${words.trim().split(/\s+/).join('|')})`;

const SMALL_NUMBERS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');

export const NEGATION: string = anyOf(
  `not no never neither nor cannot \\p{L}+n['’]t (?:is|do|does|ca|was)nt`,
);

/** Words that may make a sentence mean something other than its number. */
const QUALIFIER = new RegExp(
  `\\b${anyOf(`
    ${NEGATION} wrong incorrect except unless if or but maybe perhaps either too
    than least most more less fewer higher lower above below over under between within off up down max min
    plus minus times twice double half halved squared? cubed? root inverse reciprocal complement log ln
    (?:in|de)creased? reduction a\\s(?:fall|drop) ${SMALL_NUMBERS.join(' ')} \\p{L}+teen (?:twen|thir|for|fif|six|seven|eigh|nine)ty
    (?:ten|dozen|hundred|thousand|[mb]illion)(?:th)?s? lakhs? crores? mille halves thirds? quarters?
    (?:fif|six|seven|eigh|nin)ths? pence pennies cents? pounds? dollars? euros?
    (?<!\\b(?:per|an?|each)\\s)(?:sec(?:ond)?s|min(?:ute)?s?|h(?:ou)?rs?|days?|weeks?|months?|years?)
  `)}\\b`,
  'iu',
);

/** Names that hold one of those words, and are only names. */
const QUALIFIER_IN_NAME =
  /\b(?:log[ -]loss|lower (?:limit|bound|end)|area under|chi[ -]squared?|root mean squared?|of at least one|(?:one|two)[ -](?:sided|tailed))\b/gi;

export const isQualified = (words: string): boolean => QUALIFIER.test(words.replace(QUALIFIER_IN_NAME, ''));

const QUANTITY = anyOf(`
  answer ans result value score rate cost total precision recall accuracy specificity sensitivity prevalence kappa
  [tf][pn]r? [pn]pv auc mcc f[\\d.]+ probability chance
`);
/** These name a value only when they come before it. After it, as in `305 p` or `2 SD`, they may be its unit. */
const LEADING_QUANTITY = anyOf(`
  mean median error loss limit bound statistic ratio odds factor saving lift area p se sd ece n?dcg m?ap
`);
const ROUGHLY = anyOf('about approx\\.? approximately roughly around exactly');
const LINK = anyOf(`
  is are was were be equals? gives? get got makes? takes? costs? needs? finds? saves? think so hence thus therefore
  it['’]?s that['’]s
  (?:equal|comes?|rounds)\\sto (?:${QUANTITY}|${LEADING_QUANTITY})(?:\\sof)?
`);

/**
 * The words before a value lead up to it: `the accuracy is about`, `I get`, `recall`. In `recall - 0.8` the dash
 * may or may not be a minus sign, so that is not read.
 */
const LEAD = new RegExp(
  `^(?:.*\\b(?:${LINK}|${ROUGHLY}) (?:an? (?=\\d))?(?=[+(.\\p{N}]|-(?! )|minus|negative|${SMALL_NUMBERS.join('|')}))?`,
  'iu',
);
/** The words after it say what it counts or measures: `false alarms`, `per case`, `of the posts`. */
const TAIL = new RegExp(
  `(?<=[\\d%)])(?:,? \\(?${anyOf(`
    \\p{L}{3,}s people children m[ae]n wom[ae]n true false ${QUANTITY} ${ROUGHLY}
    per each a for of in is are were on overall altogether rounded saved x-rays e-mails
    (?:one|two)[\\s-](?:sided|tailed) i\\sthink
  `)}\\b| ?/ ?(?=\\p{L}{4}))[\\p{L} '’()-]*$`,
  'iu',
);
/** Where the sheet prints a unit, a plural straight after the value is another unit. */
const PLURAL = /^ (?!is|as)\p{L}+s\b/iu;
/** Numbers that are part of a name: `F1`, `P@5`, `class 2`. */
const NUMBERED_NAME = /(?:[\p{L}@_]|\b(?:at|class|model|rank|threshold) )[\d.]+/giu;

/** A count may be a place in a list: `rank 3`, `the 3rd`. */
const RANK = /^(?:the |at )?(?:rank |position |top )?(\d+)(?:st|nd|rd|th)?$/i;

/** The value in a short sentence. If the words might change its meaning, the term comes back whole. */
export function withoutWords(term: string, isCount: boolean, hasUnit: boolean): string {
  if (!/\p{L}/u.test(term)) return term;
  const [lead = ''] = LEAD.exec(term) ?? [];
  const [tail = ''] = TAIL.exec(term.slice(lead.length)) ?? [];
  if (/[\d¼-¾]/.test(lead.replace(NUMBERED_NAME, ''))) return term;
  if (isQualified(lead + tail)) return term;
  if (hasUnit && PLURAL.test(tail)) return term;
  const value = term.slice(lead.length, term.length - tail.length);
  if (!isCount) return value.replace(/^(?:minus|negative) (?=[\d.])/i, '-');
  const small = SMALL_NUMBERS.indexOf(value.toLowerCase().replace(/^(?:none|nil)$/, 'zero'));
  return small < 0 ? value.replace(RANK, '$1') : String(small);
}
