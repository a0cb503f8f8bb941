import { strFromU8 } from 'fflate';
import { all, decode, one, parseXml, shown } from './read-xml.js';

// Moodle's rules: a field runs to the first } with no backslash before it, and is cut likewise at ~ and then #.
// Entities are decoded before those backslashes go. The first answer within its tolerance, plus 1 in 10^14, wins.

const FIELD = /\{(\d*):([A-Z_]+):(.+?)(?<!\\)\}/gs;
const unescape = (text) => decode(text).replaceAll('\\}', '}').replaceAll('\\#', '#');

function alternativeOf(text) {
  const [, equals, percent, answer, feedback = ''] = /^(?:(=)|%([\d.]+)%)?(.+?)(?:(?<!\\)#(.*))?$/s.exec(
    text,
  );
  return {
    share: equals ? 1 : Number(percent ?? 0) / 100,
    answer: unescape(answer),
    feedback: unescape(feedback),
  };
}

function holds({ answer }, typed) {
  if (!/^-?\d+(\.\d+)?:\d+(\.\d+)?$/.test(answer)) throw new Error(`not a number and tolerance: ${answer}`);
  const [centre, tolerance] = answer.split(':').map(Number);
  const radius = tolerance + 1e-14 * Math.max(1, Math.abs(centre));
  return centre - radius <= Number(typed) && Number(typed) <= centre + radius;
}

function fieldOf([, weight, type, body]) {
  const alternatives = body.split(/(?<!\\)~/).map(alternativeOf);
  const fits = {
    NUMERICAL: holds,
    MULTICHOICE: ({ answer }, typed) => answer === typed,
    MULTICHOICE_V: ({ answer }, typed) => answer.startsWith(`${typed}. `),
  }[type];
  const mark = (typed) => {
    const { share = 0, feedback = '' } = alternatives.find((each) => fits(each, typed)) ?? {};
    return { share, feedback: shown(feedback) };
  };
  return { weight: Number(weight), alternatives, mark };
}

export function readMoodle(bytes) {
  let category;
  return all(parseXml(strFromU8(bytes)), 'question').flatMap((node) => {
    const { type } = node.attributes;
    if (type === 'category') category = one(node, 'category').text;
    if (type === 'category') return [];
    const html = one(one(node, 'questiontext'), 'text').text;
    const fields = [...html.matchAll(FIELD)].map(fieldOf);
    const solution = shown(one(one(node, 'generalfeedback'), 'text').text);
    const text = shown(html.replace(FIELD, ''));
    return [{ node, type, category, name: one(node, 'name').text, html, text, solution, fields }];
  });
}

// Moodle's defaults. Its filter replaces them wherever they stand in HTML, except inside <pre>.
export const EMOTICONS = [
  ...':-) :) :-D ;-) :-/ V-. :-P :-p B-) ^-) 8-) :o) :-( :( 8-. :-I :-X 8-o P-| 8-[ (grr) xx-P |-. }-]'.split(
    ' ',
  ),
  '(h)',
  '(heart)',
  '(y)',
  '(n)',
  '(martin)',
  '( )',
];

export function emoticonsIn(bytes) {
  const root = parseXml(strFromU8(bytes));
  const texts = ['questiontext', 'generalfeedback', 'graderinfo', 'info']
    .flatMap((name) => all(root, name))
    .map((node) => one(node, 'text').text.replace(/<pre.*?<\/pre>/gs, '<pre/>'));
  return EMOTICONS.filter((each) => texts.some((html) => (html + unescape(html)).includes(each)));
}
