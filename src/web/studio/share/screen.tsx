import type { VNode } from 'preact';
import { isWaiting } from '../../../class/decisions/by-hand/plain-marks.js';
import { counted } from '../../../core/message/phrase.js';
import { Title } from '../../views/pieces.js';
import { Files } from '../collect/files.js';
import { Intake, useReceived } from '../collect/intake.js';
import { Warnings } from '../controls/fault.js';
import { wordsOf } from '../../../class/issues/codes.js';
import { Next, NextCollect } from '../controls/next.js';
import { useDesk, Waiting } from '../desk/use-desk.js';
import type { ClassProps } from '../screen.js';
import { Disputes } from './disputes.js';
import { Give } from './give.js';

export function ShareScreen(props: ClassProps): VNode {
  const { studio } = props;
  const desk = useDesk(props);
  const { overview } = desk;
  const files = useReceived(props).filter(({ marking }) => marking);
  const waiting = overview?.scripts.flatMap(({ marks }) => marks.filter(isWaiting)).length ?? 0;
  const unused = overview?.issues.filter(({ code }) => code === 'stale-mark');
  return (
    <div class="narrow">
      <Title>Share the marking</Title>
      <p class="lead">
        Give a colleague some parts or some students, as one small file. If you mark alone, skip this step.
      </p>
      <Waiting desk={desk} />
      {overview && (
        <section>
          <h2>Give some out</h2>
          <Give {...props} desk={desk} overview={overview} />
        </section>
      )}
      {!desk.misplaced && overview?.scripts.length !== 0 && (
        <section>
          <h2>Take it back</h2>
          <Intake {...props} label="Drop in returned marking, or choose it…">
            Marks that nobody disputes are merged with yours.
          </Intake>
          <Files {...props} files={files} overview={overview} />
          <Warnings items={unused?.map((issue) => `${issue.students.join()}: ${wordsOf(issue)}`)} />
        </section>
      )}
      {overview?.scripts.some(({ marks }) => marks.some(({ opinions }) => opinions)) && (
        <Disputes {...props} desk={desk} overview={overview} />
      )}
      {overview?.scripts.length === 0 ? (
        <NextCollect studio={studio} />
      ) : (
        <Next href={studio.link('return')} label="Return the marks">
          {waiting > 0 && `${counted(waiting, 'answer still needs', 'answers still need')} a mark. `}When the
          marking is done, save the gradebook and the feedback.
        </Next>
      )}
    </div>
  );
}
