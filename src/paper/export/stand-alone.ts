import { type Block, type Inline, paragraph, text } from '../document/blocks.js';
import type { Response } from '../document/document.js';
import { mistakeBlocks } from '../document/mistake-blocks.js';
import type { NoteGiven } from '../document/note-given.js';
import { responseOf } from '../document/response.js';
import { blocksOf } from '../document/rich-text.js';
import { solutionBlocks } from '../document/solution-blocks.js';
import { capitalised } from '../../core/message/phrase.js';
import type { PartDefinition } from '../../core/problem/problem.js';
import type { Part, Question } from '../../core/question/question.js';
import { addGiven, nothingSeen } from '../../core/solution/solution.js';
import { identifier } from '../../core/working/identity.js';
import { aside, asksForDrawing, DRAWING_ADVICE, labelled, shownOf, solvedBlocks } from './wording.js';

/** A part set as a question by itself. */
export interface StandAlone {
  /** The stem, whatever earlier parts it may need, and its own prompt. */
  readonly text: readonly Block[];
  readonly response: Response;
  readonly isDrawn: boolean;
  /** Worked from the start, with no step left to an earlier part. */
  readonly solution: readonly Block[];
}

const HENCE = /(^|[.?!]\s+)hence(?:,? or otherwise)?,?\s+(\S)/gi;
const LOOKS_BACK =
  /\([a-z]\)|\b(?:parts?|your|you|above|earlier|previous(?:ly)?|before|same|again|instead|now|then|it|its|their|them|these|those|this|that|other|new)\b/i;
const BARE_INSTRUCTION =
  /^(?:hence,? )?(?:calculate|compute|find|state|give|write down|complete|fill in|what|which|how)\b[^.?!:;,\d]*[.?]?$/i;
const DEFINES = /\b(?:if|when|where|with|using|taking|treating|assuming|given|as|at|for|an?|that)\b/i;

/** Whether a part only asks for something, and so tells a later part nothing. In doubt, it does tell. */
function onlyAsks({ type, prompt }: PartDefinition): boolean {
  const words = prompt.text.trim().replace(/\$F_\{?1\}?\$|\bF1\b/g, 'F');
  const isPlain = prompt.nodes.every((node) => node.kind === 'source');
  return type !== 'table' && isPlain && BARE_INSTRUCTION.test(words) && !DEFINES.test(words);
}

function looksBack({ definition }: Part): boolean {
  const options = definition.type === 'choice' ? definition.options.map((option) => option.text) : [];
  return [definition.prompt, ...options].some((template) => LOOKS_BACK.test(template.text));
}

/** The earlier parts that may carry data, or to which this part or one of those may refer. */
function neededBy(part: Part, { parts }: Question): Part[] {
  const needed = [part];
  for (const each of parts.slice(0, parts.indexOf(part)).reverse()) {
    if (!onlyAsks(each.definition) || needed.some(looksBack)) needed.unshift(each);
  }
  return needed.slice(0, -1);
}

function withoutHence(blocks: readonly Block[]): Block[] {
  const tidied = (inline: Inline): Inline =>
    inline.kind === 'text'
      ? text(inline.text.replace(HENCE, (_, before: string, next: string) => before + capitalised(next)))
      : inline;
  return blocks.map((block) =>
    block.kind === 'paragraph' ? paragraph(...block.content.map(tidied)) : block,
  );
}

/**
 * Whatever a sheet lets a student work out, this does too: it repeats every earlier prompt that may carry data or
 * that this one may refer to. The student then works any earlier result that is needed. Given a `cell`'s label,
 * the solution works out that cell alone.
 */
export function standAlone(question: Question, part: Part, cell?: string): StandAlone {
  const seen = nothingSeen(identifier());
  const noteGiven: NoteGiven = (working) => addGiven(seen, working);
  const promptOf = ({ definition }: Part): Block[] =>
    withoutHence(blocksOf(definition.prompt, question, noteGiven));
  const responseTo = (each: Part): Response =>
    responseOf(each, question, { prefix: '', solutions: true, noteGiven });

  const { definition } = part;
  const earlier = neededBy(part, question).flatMap((each) => [
    ...labelled(each.definition.label, promptOf(each)),
    // A blank matrix says nothing that its prompt does not.
    ...(each.definition.type === 'matrix' ? [] : shownOf(responseTo(each))),
  ]);
  const context: Block[] = [
    aside('These steps lead up to the question. Work out any that you need; they are not marked here.'),
    { kind: 'quote', blocks: earlier },
  ];
  const stem = blocksOf(question.problem.stem, question, noteGiven);
  const own = promptOf(part);
  const isDrawn = definition.type === 'written' && asksForDrawing(own);
  if (isDrawn) own.push(aside(DRAWING_ADVICE));
  const response = responseTo(part);
  const only = part.answers.find(({ label }) => label === cell);
  const solved = only ? { ...part, answers: [only], marks: only.marks } : part;
  return {
    text: earlier.length > 0 ? [...stem, ...context, ...labelled(definition.label, own)] : [...stem, ...own],
    response,
    isDrawn,
    solution: solvedBlocks({
      response,
      solution: [...solutionBlocks(solved, question, '', seen), ...mistakeBlocks(solved, '')],
    }),
  };
}
