import type { VNode } from 'preact';
import { isWaiting } from '../../../class/decisions/by-hand/plain-marks.js';
import { countWith, type Status } from '../../../class/marked.js';
import { counted } from '../../../core/message/phrase.js';
import type { Overview } from '../../../workflow/desk/overview.js';
import { LAYOUT_PATH } from '../../../workflow/scan/paths.js';
import { Title } from '../../views/pieces.js';
import { Warnings } from '../controls/fault.js';
import { Next } from '../controls/next.js';
import type { Desk } from '../desk/desk.js';
import { Holds } from '../desk/holds.js';
import { Figures, Tabs } from '../desk/pieces.js';
import { Students } from '../desk/students.js';
import { useDesk, Waiting } from '../desk/use-desk.js';
import type { ClassProps, Props } from '../screen.js';
import { Deadline } from './deadline.js';
import { Files } from './files.js';
import { Intake, useReceived } from './intake.js';
import { Typing } from './typing.js';

function WhatNext({
  studio,
  overview: { scripts, entries },
}: Props & { readonly overview: Overview }): VNode {
  const waiting = scripts.flatMap(({ marks }) => marks.filter(isWaiting)).length;
  const held = countWith(entries, 'held');
  const first = held > 0 ? `${counted(held, 'student is', 'students are')} still held above. ` : '';
  if (scripts.length === 0)
    return (
      <Next href={studio.link('collect', 'type')} label="Type from paper">
        {first}Drop in the responses when they come. If the scripts are on paper, type them in.
      </Next>
    );
  if (waiting > 0)
    return (
      <Next href={studio.link('mark')} label="Mark written answers">
        {first}Numbers and choices are marked. {counted(waiting, 'answer needs', 'answers need')} you.
      </Next>
    );
  return (
    <Next href={studio.link('return')} label="Return the marks">
      {first}Every answer is marked.
    </Next>
  );
}

function Responses({ desk, ...props }: ClassProps & { readonly desk: Desk }): VNode {
  const { overview } = desk;
  const files = useReceived(props);
  const count = (status: Status): number => countWith(overview?.entries ?? [], status);
  if (desk.misplaced) return <Waiting desk={desk} />;
  return (
    <>
      <Waiting desk={desk} />
      {overview && (
        <div aria-busy={desk.isBehind}>
          <Holds {...props} desk={desk} overview={overview} />
        </div>
      )}
      <Intake {...props} lacking={overview?.lacking} label="Drop in responses, or choose them…">
        A spreadsheet from a form or quiz, the zip from Moodle or Canvas, or students’ own files. Add late
        ones at any time.
      </Intake>
      <Files {...props} files={files} overview={overview} />
      {overview && (
        <div>
          <Warnings items={overview.warnings} />
          <Figures
            items={[
              ['In', overview.scripts.length],
              ['Missing', count('absent')],
              ['Held', count('held'), count('held') > 0 && 'partly'],
              ['Late', overview.scripts.filter(({ late, isFlaggedLate }) => late ?? isFlaggedLate).length],
            ]}
          />
          <WhatNext studio={props.studio} overview={overview} />
          {overview.entries.length > 0 && (
            <section>
              <h2>Who is in</h2>
              <Students {...props} desk={desk} overview={overview} />
            </section>
          )}
          <Deadline {...props} desk={desk} overview={overview} />
        </div>
      )}
    </>
  );
}

export function CollectScreen(props: ClassProps): VNode {
  const { studio, open } = props;
  const desk = useDesk(props);
  const isTyping = studio.route.more === 'type';
  return (
    <div class="narrow">
      <div class="heading">
        <Title>Collect answers</Title>
        <Tabs
          studio={studio}
          label="Ways to collect"
          current={isTyping ? 'type' : ''}
          tabs={[
            ['', 'From files'],
            ['type', 'Type from paper'],
          ]}
        >
          {open.files.has(LAYOUT_PATH) && <a href={studio.link('scan')}>Scan answer sheets</a>}
        </Tabs>
      </div>
      {isTyping ? (
        <>
          {!desk.overview && <Waiting desk={desk} />}
          <Typing {...props} desk={desk} />
          <Next href={studio.link('collect')} label="See who is in">
            When the pile is typed, check that nobody is missing.
            {desk.overview &&
              ` ${counted(desk.overview.scripts.length, 'script is', 'scripts are')} in so far.`}
          </Next>
        </>
      ) : (
        <Responses {...props} desk={desk} />
      )}
    </div>
  );
}
