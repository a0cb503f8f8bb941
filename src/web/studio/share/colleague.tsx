import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import {
  type MarkingFile,
  markingText,
  parseMarkingFile,
} from '../../../class/decisions/by-hand/marking-file.js';
import { type Alike, answerKey } from '../../../class/decisions/by-hand/piles.js';
import { withMarks } from '../../../class/decisions/by-hand/plain-marks.js';
import { counted } from '../../../core/message/phrase.js';
import { Button, Title } from '../../views/pieces.js';
import type { OpenClass } from '../class/open-class.js';
import { Fault, faultText } from '../controls/fault.js';
import { useAction } from '../controls/hooks.js';
import { Next } from '../controls/next.js';
import { Marker } from '../mark/marker.js';
import type { Props } from '../screen.js';
import { MARKING } from './open-marking.js';

function marked(file: MarkingFile, alike: Alike, marks: string, note: string): MarkingFile {
  const keys = new Set(alike.map(answerKey));
  return {
    ...file,
    answers: file.answers.map((each) =>
      keys.has(answerKey(each)) ? { ...each, answer: withMarks(each.answer, marks, note) } : each,
    ),
  };
}

/** All that a colleague sees: the answers that they were sent, and a way to send them back. */
export function Colleague({ studio, open }: Props & { readonly open: OpenClass }): VNode {
  const action = useAction(studio);
  const [file, setFile] = useState<MarkingFile>();
  const [ended, setEnded] = useState(0);
  // While marks are on their way to being stored, the screen is ahead of the file.
  const begun = useRef(0);
  const report = (error: unknown): void => studio.activity.say(faultText(error), true);
  useEffect(() => {
    if (begun.current === ended)
      open
        .text(MARKING)
        .then((text = '') => begun.current === ended && setFile(parseMarkingFile(MARKING, text)))
        .catch(report);
  }, [open.files, ended]);

  function mark(alike: Alike, marks: string, note: string): void {
    begun.current++;
    setFile((now) => now && marked(now, alike, marks, note));
    void open
      .edit(`Gave ${marks} in ${alike[0].answer.label}`, MARKING, (text = '') =>
        markingText(marked(parseMarkingFile(MARKING, text), alike, marks, note)),
      )
      .catch(report)
      .then(() => setEnded((count) => count + 1));
  }

  async function save(): Promise<void> {
    await open.saveOnlyFile(MARKING, `${open.entry.name}-marked.json`);
    studio.activity.say('Saved. Send that file back to whoever sent you this one.');
  }

  const done = file?.answers.filter(({ answer }) => answer.override).length ?? 0;
  return (
    <>
      <div class="heading">
        <Title>Mark your share</Title>
        {file && (
          <bdi class="facts">
            {file.paper} · for {file.marker} · {done} of {counted(file.answers.length, 'answer')} marked
          </bdi>
        )}
        <Button onClick={() => action.start(save)}>Save my marks</Button>
      </div>
      <Fault text={action.fault} />
      {file && (
        <Marker
          studio={studio}
          savedAs={open.savedName('mark')}
          answers={file.answers}
          questions={file.questions}
          heading={file.heading}
          onMark={mark}
        >
          <Next label="Save the file to send back" onClick={() => action.start(save)}>
            Save your marks as a file, and send it back to whoever sent you this one.
          </Next>
        </Marker>
      )}
    </>
  );
}
