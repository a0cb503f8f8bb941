import { counted } from '../message/phrase.js';
import type { Field } from './field.js';
import { type Paper, type ProblemPick, USUAL_CREDITS } from './paper.js';
import { readConventions } from './read-conventions.js';
import { readDecimal, readText } from './read-scalars.js';

function readSlot(field: Field): ProblemPick {
  const id = field.snippet();
  if (id) return { pick: 1, from: [id] };
  const from = field
    .get('from')
    .items()
    .flatMap((item) => item.snippet() ?? []);
  const pick = field.get('pick').number() ?? 1;
  if (from.length > 0 && pick > from.length) {
    field
      .get('pick')
      .report(`cannot pick ${pick} from ${counted(from.length, 'problem')}; pick fewer, or list more`);
  }
  return { pick, from };
}

export function readPaper(id: string, root: Field): Paper {
  const marking = root.get('marking');
  return {
    kind: 'paper',
    id,
    file: root.yaml.file,
    title: readText(root.get('title'))?.text.trim() ?? '',
    course: readText(root.get('course'))?.text.trim(),
    minutes: root.get('minutes').number(),
    instructions: readText(root.get('instructions'), 'sentence')?.text,
    credits: {
      imprecise: readDecimal(marking.get('imprecise')) ?? USUAL_CREDITS.imprecise,
      followThrough: readDecimal(marking.get('follow-through')) ?? USUAL_CREDITS.followThrough,
    },
    conventions: readConventions(root.get('conventions')),
    questions: root.get('questions').items().map(readSlot),
  };
}
