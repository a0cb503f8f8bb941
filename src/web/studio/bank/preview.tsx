import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { numbersIn } from '../../../paper/document/answer-form.js';
import type { PartDocument } from '../../../paper/document/document.js';
import { markQuestion } from '../../../core/marking/mark-question.js';
import { isBlank } from '../../../core/marking/tidy.js';
import { isProportion } from '../../../core/working/is-proportion.js';
import { Blocks } from '../../views/blocks.js';
import { Feedback } from '../../views/feedback.js';
import { PartCard } from '../../views/part.js';
import type { Sample } from './sample.js';

function Solution({ part }: { readonly part: PartDocument }): VNode {
  const { response, solution, hint } = part;
  const blocks = useMemo(() => [...(response.kind === 'table' ? [response.table] : []), ...solution], [part]);
  return (
    <>
      {hint.length > 0 && (
        <div class="panel hint">
          <p class="eyebrow">Hint</p>
          <Blocks blocks={hint} />
        </div>
      )}
      <div class="panel solution">
        <p class="eyebrow">{response.kind === 'written' ? 'Model answer' : 'Worked solution'}</p>
        <Blocks blocks={blocks} />
      </div>
    </>
  );
}

interface PreviewProps {
  readonly sample: Sample;
  readonly isSolved: boolean;
}

/** A question as a student meets it. Whatever is typed in it is marked at once. */
export function Preview({ sample: { question, asked, solved }, isSolved }: PreviewProps): VNode {
  const [typed, setTyped] = useState<Readonly<Record<string, string>>>({});
  const marks = useMemo(
    () =>
      markQuestion(question, (label) => typed[label]).filter(
        ({ given, verdict }) => !isBlank(given) && verdict !== 'unmarked',
      ),
    [question, typed],
  );
  const onType = (label: string, text: string): void => setTyped({ ...typed, [label]: text });
  return (
    <div class="preview">
      <Blocks blocks={asked.stem} />
      {question.parts.map((part, index) => {
        const [document, solution] = [asked.parts[index], solved.parts[index]];
        if (!document || !solution) return null;
        const own = marks.filter((mark) => part.answers.some(({ label }) => label === mark.label));
        const proportions = numbersIn(part).flatMap(({ label, working }) =>
          isProportion(working) ? [label] : [],
        );
        return (
          <PartCard
            key={document.label}
            part={document}
            entries={{ typed, onType, marks: own, proportions }}
            heading="h3"
          >
            <div class="feedback" role="status">
              {own.length > 0 && <Feedback part={part} marks={own} />}
            </div>
            {isSolved && <Solution part={solution} />}
          </PartCard>
        );
      })}
    </div>
  );
}
