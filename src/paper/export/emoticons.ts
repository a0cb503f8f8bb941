import { literally } from '../../core/message/phrase.js';

/** Those that a Moodle site has unless it changes them. Its filter finds them anywhere in HTML, even inside a tag. */
const EMOTICONS = [
  ...':-) :) :-D ;-) :-/ V-. :-P :-p B-) ^-) 8-) :o) :-( :( 8-. :-I :-X 8-o P-| 8-[ xx-P |-. }-]'.split(' '),
  '(grr)',
  '(h)',
  '(heart)',
  '(y)',
  '(n)',
  '(martin)',
  '( )',
];

const LAST_CHARACTER = new RegExp(
  EMOTICONS.map((each) => `${literally(each.slice(-1))}(?<=${literally(each)})`).join('|'),
  'g',
);
const PIECE = /<pre\b.*?<\/pre>|<[^>]*>|\\\(.*?\\\)|(?:[^<\\]|\\(?!\())+/gs;
const WORD_JOINER = '\u2060';

/** An emoticon's last character, set apart from what is `before` it by something that does not show. */
function setApart(character: string, before: string): string {
  if (before.startsWith('\\(')) return (/\\text\{[^{}]*$/.test(before) ? WORD_JOINER : ' ') + character;
  // A tag cannot hold another, and Moodle's MathJax filter prints any tag that it finds between braces.
  const takesNoTag = before.startsWith('<') || /\{[^}]*$/.test(before);
  return takesNoTag ? WORD_JOINER + character : `<span>${character}</span>`;
}

/** HTML that looks the same, but in which Moodle will not turn `(h)` or `8-)` into a picture. It leaves `<pre>` alone. */
export function withoutEmoticons(html: string): string {
  if (html.search(LAST_CHARACTER) < 0) return html;
  return html.replace(PIECE, (piece) =>
    piece.startsWith('<pre')
      ? piece
      : piece.replace(LAST_CHARACTER, (character, place: number) =>
          setApart(character, piece.slice(0, place)),
        ),
  );
}
