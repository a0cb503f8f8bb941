import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { PartDocument, QuestionDocument } from '../../paper/document/document.js';
import { Blocks } from '../views/blocks.js';
import type { Chosen } from '../views/hand-in-picker.js';
import { PartCard } from '../views/part.js';
import { Button, Title } from '../views/pieces.js';
import type { Entries } from '../views/response.js';
import { Stem } from '../views/stem.js';
import { Unsaved } from '../views/unsaved.js';
import type { Props, Script } from './visit.js';
import { HandInCard } from './hand-in.js';
import { FileChooser, restore } from './restore.js';

type SheetProps = Props & { readonly script: Script };

function QuestionView({
  visit,
  script,
  question,
}: SheetProps & { readonly question: QuestionDocument }): VNode {
  const { number, title, marks, stem, parts } = question;
  const own = Object.entries(script.work.answers).filter(([label]) => parseInt(label) === number);
  const entries: Entries = {
    typed: Object.fromEntries(own.map(([label, text]) => [label.replace(/^\d+/, ''), text])),
    onType: (label, text) => visit.change((work) => work.type(`${number}${label}`, text)),
  };
  const { trouble } = script.work;
  const isAnswered = ({ label }: PartDocument): boolean =>
    Object.keys(entries.typed).some((each) => each.split('.')[0] === label);
  return (
    <section class="question" data-question={number}>
      <h2>
        <span>
          {number}. {title}
        </span>{' '}
        <span class="facts">{marks}</span>
      </h2>
      {stem.length > 0 && <Stem blocks={stem} />}
      {parts.map((part) => (
        <PartCard key={part.label} part={part} parts={parts} entries={entries} heading="h3">
          {part.response.kind === 'written' && <p class="on-paper">{entries.typed[part.label]}</p>}
          {trouble && isAnswered(part) && (
            <Unsaved trouble={trouble}>
              <Button onClick={() => visit.saveFile(script)}>Save a file</Button>
            </Unsaved>
          )}
        </PartCard>
      ))}
    </section>
  );
}

export function SheetPage({ visit, script }: SheetProps): VNode {
  const { sheet, work } = script;
  const [chosen, setChosen] = useState<Chosen>();
  const home = visit.lms ? 'on the course site' : 'in this browser';
  return (
    <>
      <Title>{visit.contents.paper}</Title>
      <p class="whose">
        <span>
          For <bdi>{sheet.student}</bdi>
        </span>{' '}
        <span>Sheet {sheet.id}</span> <span>{sheet.marks}</span>
      </p>
      <Blocks blocks={sheet.instructions} />
      <p class="aside how">
        Type a decimal, a fraction such as 2/3, a percentage, or your working. The page shows how each answer
        is read, not whether it is right. {!work.trouble && `It saves ${home} as you type. `}Hand in is at the
        end.
      </p>
      {sheet.questions.map((question) => (
        <QuestionView key={question.number} visit={visit} script={script} question={question} />
      ))}
      <HandInCard visit={visit} script={script} />
      <section class="leaving">
        <h2>Changing or sharing a computer</h2>
        <p class="aside">
          {visit.lms
            ? 'Your answers follow you to any device. Keep this activity open in only one place at a time.'
            : 'Close my sheet, at the top, saves your answers as a file and erases them from this browser. Take the file with you, and leave no copy on a shared computer.'}
        </p>
        <FileChooser
          visit={visit}
          chosen={chosen}
          onChoose={({ name, handIn }) => setChosen({ name, handIn: restore(visit, handIn) })}
          success="Your answers are now those in"
        />
      </section>
    </>
  );
}
