import { readdirSync } from 'node:fs';
import MarkdownIt from 'markdown-it';
import { describe, expect, it } from 'vitest';
import { stringify } from 'yaml';
import { bundledProblems } from '../../support/bank.js';
import { workspace } from '../../support/cli.js';
import { itReadsPdf, pdfText } from '../../support/pdf.js';

const ENTITIES = { amp: '&', lt: '<', gt: '>', quot: '"', '#39': "'" };
const shown = (html) =>
  html
    .replace(/<(style|title)>[^]*?<\/\1>/g, '')
    .replace(/<[^>]*>/g, ' ')
    .replace(/&(#?\w+);/g, (_, name) => ENTITIES[name]);

function generate(files, ...args) {
  const space = workspace({ 'class.csv': 'id\na\n', ...files });
  const { status, stderr } = space.run(
    'generate',
    ...args,
    '--roster',
    'class.csv',
    '--format',
    'html,md,tex,pdf',
    '--out',
    'out',
  );
  expect(status, stderr).toBe(0);
  expect(stderr).not.toContain('no font has');
  return space;
}

/** What a reader sees in each format, less the figures' own markup. */
function textsOf({ read, path }, name) {
  return {
    html: shown(read(`out/${name}.html`).replace(/<svg[^]*?<\/svg>/g, '')),
    md: read(`out/${name}.md`).replace(/^ *!\[.*/gm, ''),
    tex: read(`out/${name}.tex`).replace(
      /^[^]*\\begin\{document\}|^%.*|^.*(\\draw|\\legend|\\begin\{(long)?data\}).*|[\d.]+(em|pt)\b/gm,
      '',
    ),
    pdf: pdfText(path(`out/${name}.pdf`), '-raw'),
  };
}

itReadsPdf('shows the same numbers in every format, for every bundled problem', () => {
  const problems = bundledProblems().map(({ file }) => file.path);
  const space = generate({}, ...problems, '--exam', '--seed', 'formats');
  for (const name of ['sheets/a', 'solutions/a']) {
    const { md, ...others } = textsOf(space, name);
    const byQuestion = (text) =>
      text
        .split(/Total for question \d+:/)
        .slice(0, -1)
        .map((question) => question.replace(/\{,\}|,(?=\d{3})/g, ''));
    const expected = byQuestion(md).map((question) => new Set(question.match(/\d+\.\d+|\d{2,}/g)));
    expect(expected).toHaveLength(problems.length);
    for (const [format, text] of Object.entries(others)) {
      const lacking = byQuestion(text).map((question, index) =>
        [...expected[index]].filter((number) => !question.includes(number)),
      );
      expect(lacking, `${name}.${format}`).toEqual(problems.map(() => []));
    }
  }
});

describe('text that looks like markup', () => {
  const TYPED = [
    '#read("secret.txt")',
    '\\input{secret.txt}',
    '<script>x</script>',
    '*a*_b_[c](d)',
    '$x$&amp;%@y',
    '{{id}}//z--|',
  ];
  const typed = TYPED.join(' ');
  const files = {
    'secret.txt': 'LEAKED',
    'class.csv': `id,name\na,"${typed.replaceAll('"', '""')}"\n`,
    'p.yaml': stringify({
      title: 'Plain',
      scenarios: [{ name: typed }],
      stem: '{{scenario.name}}\n\n| Head |\n|---|\n| {{scenario.name}} |',
      parts: [
        {
          prompt: 'Say.',
          type: 'choice',
          options: [
            { text: '{{scenario.name}}', correct: '1 < 2' },
            { text: 'No', correct: '1 > 2' },
          ],
        },
      ],
    }),
  };

  itReadsPdf('prints as typed, in a name, a paragraph, a table and an option', () => {
    const space = generate(files, 'p.yaml');
    const { html, pdf, tex } = textsOf(space, 'sheets/a');
    const md = shown(new MarkdownIt({ html: true }).render(space.read('out/sheets/a.md')));
    for (const [format, text] of Object.entries({ html, md, pdf }))
      for (const piece of TYPED)
        expect(text.replace(/\s/g, '').split(piece).length - 1, `${piece} in ${format}`).toBe(4);
    expect(pdf).not.toContain('LEAKED');
    expect(tex).not.toContain('\\input');
    expect(tex.split('\\textbackslash{}input\\{secret.txt\\}')).toHaveLength(5);
  });

  it('cannot take a file out of the folder as an id', () => {
    const { path } = generate({ 'class.csv': 'id\n../../x\n' }, 'message-filter', '--exam');
    expect(readdirSync(path('.')).sort()).toEqual(['class.csv', 'out']);
    expect(readdirSync(path('out/sheets'))).toHaveLength(4);
  });
});

itReadsPdf('puts no answer, code or seed under sheets/ of an exam', () => {
  const problem = {
    title: 'Secrets',
    variables: { n: 'random(1, 1)' },
    parts: [
      { prompt: 'One.', answer: '7001 * 13 * n', as: 'count', hint: 'HINTED', explain: 'EXPLAINED' },
      { prompt: 'Two.', type: 'matrix', answer: 'confusion(tp=86421, fp=86422, fn=86423, tn=86424)' },
      {
        prompt: 'Three.',
        type: 'choice',
        options: [
          { text: 'Up', correct: '1 < 2', 'if-right': 'FEDBACK' },
          { text: 'Down', correct: '1 > 2' },
        ],
      },
      { prompt: 'Four.', type: 'written', model: 'MODELLED', rubric: ['RUBRICKED'] },
    ],
  };
  const space = generate(
    { 'secrets.yaml': stringify(problem) },
    'secrets.yaml',
    '--exam',
    '--seed',
    'SEEDED',
  );
  const secrets = ['91013', '86421', '86424', 'EXPLAINED', 'FEDBACK', 'MODELLED', 'RUBRICKED', 'Answer: A'];
  for (const text of Object.values(textsOf(space, 'solutions/a')))
    for (const secret of secrets) expect(text).toContain(secret);

  const names = readdirSync(space.path('out/sheets'));
  expect(names).toEqual(['a.html', 'a.md', 'a.pdf', 'a.tex']);
  const handedOut = [
    ...names.filter((name) => name !== 'a.pdf').map((name) => space.read(`out/sheets/${name}`)),
    ...['sheets/a', 'print'].flatMap((name) => [
      pdfText(space.path(`out/${name}.pdf`)),
      ...space.read(`out/${name}.pdf`).match(/\/(Alt|Title|URI|T) .*/g),
    ]),
  ].join('\n');
  for (const secret of [...secrets, 'HINTED', 'SEEDED', 'secrets/']) expect(handedOut).not.toContain(secret);
});
