import { questionsOf, problemsOf } from '../../paper/sheets/issued.js';
import type { SheetRecord } from '../../paper/sheets/record.js';
import { csvText } from '../csv.js';
import { awaitsMarking, type MarkedClass } from '../marked.js';
import { type Habit, sampleAnswers } from './sample-answers.js';

const CAREFUL: Habit = { kind: 'careful' };
const ROUNDS_EARLY: Habit = { kind: 'rounds-early' };

/** Each student's habits, taken in turn from question to question. The student after the last is absent. */
const HABITS: readonly (readonly Habit[])[] = [
  [CAREFUL, CAREFUL],
  [
    { kind: 'slip', at: 1 },
    { kind: 'mistake', at: 6 },
  ],
  [ROUNDS_EARLY, ROUNDS_EARLY],
  [
    { kind: 'mistake', at: 1 },
    { kind: 'mistake', at: 1 },
  ],
  [
    { kind: 'mistake', at: 3 },
    { kind: 'slip', at: 2 },
  ],
  [{ kind: 'unreadable', at: 2 }, CAREFUL],
  [
    { kind: 'mistake', at: 1 },
    { kind: 'gives-up', at: 4 },
  ],
  [CAREFUL, { kind: 'slip', at: 3 }],
  [{ kind: 'mistake', at: 1 }, ROUNDS_EARLY],
  [CAREFUL, CAREFUL],
  [
    { kind: 'mistake', at: 3 },
    { kind: 'mistake', at: 6 },
  ],
];

/** Whether the bank should use its model, argued well and badly. The first comes twice. */
const ON_CARD_FRAUD = [
  'Yes, because its accuracy is so high.',
  'Yes. Fraud is so rare that flagging nothing would be about as accurate, so accuracy tells us little. The recall shows that most frauds are caught, and a short review costs far less than a missed fraud.',
  'No. The precision is low, so staff would spend much of their time on honest payments.',
  'It depends on whether the frauds that it stops are worth more than the time spent on reviews.',
  'Yes, because its accuracy is so high.',
  'Accuracy is misleading when one class is rare, so I would want more evidence first.',
  'Yes: its recall is good, and reviews are cheap beside what a fraud costs.',
];

/** For each of those in turn. */
const SAMPLE_MARKS = [
  ['0', 'Flagging nothing would be about as accurate.'],
  ['full', ''],
  ['1', 'Weigh that against the cost of a missed fraud.'],
  ['1', 'Use the figures to decide.'],
  ['0', ''],
  ['1', 'What do the precision and the recall say?'],
  ['2', 'Say why the accuracy is no guide.'],
] as const;

const idAt = (place: number): string => `s${String(place + 1).padStart(2, '0')}`;

/** A class list, as CSV, with placeholders for people. */
export function sampleRoster(): string {
  const rows = Array.from({ length: HABITS.length + 1 }, (_, place) => [
    idAt(place),
    `Student ${place + 1}`,
    `${idAt(place)}@example.org`,
  ]);
  return csvText([['student', 'name', 'email'], ...rows]);
}

/** That class's answers, as CSV, each worked out for the numbers on the student's own sheet. */
export function sampleResponses(record: SheetRecord): string {
  const problems = problemsOf(record);
  const scripts = HABITS.flatMap((habits, place) => {
    const sheet = record.sheets.find(({ student }) => student?.id === idAt(place));
    if (!sheet) return [];
    const answers = questionsOf(sheet, problems).flatMap((question, index) =>
      [...sampleAnswers(question, habits[index % habits.length] ?? CAREFUL)].map(([label, text]) => {
        const isArgued = question.problem.id === 'card-fraud' && label === 'f' && text !== '';
        return [
          `${index + 1}${label}`,
          (isArgued && ON_CARD_FRAUD[place % ON_CARD_FRAUD.length]) || text,
        ] as const;
      }),
    );
    return new Map([['student', idAt(place)], ['sheet', sheet.id], ...answers]);
  });
  const header = [...new Set(scripts.flatMap((script) => [...script.keys()]))];
  return csvText([header, ...scripts.map((script) => header.map((heading) => script.get(heading) ?? ''))]);
}

/** What its instructor might then put in `overrides.csv`, for the answers that only a person can mark. */
export function sampleMarks({ scripts }: MarkedClass): string {
  const rows = scripts.flatMap(({ student, marks }) =>
    marks.filter(awaitsMarking).map(({ label, given, verdict }) => {
      if (verdict === 'unreadable') return [student.id, label, 'full', 'Right, but give the number alone.'];
      const [earned = '0', note = ''] = SAMPLE_MARKS[ON_CARD_FRAUD.indexOf(given)] ?? [];
      return [student.id, label, earned, note];
    }),
  );
  return csvText([['student', 'label', 'marks', 'note'], ...rows]);
}
