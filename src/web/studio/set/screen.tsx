import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Title } from '../../views/pieces.js';
import { draftRoster, keepDraftRoster } from '../class/database.js';
import { faultText } from '../controls/fault.js';
import { Next } from '../controls/next.js';
import { Tabs } from '../desk/pieces.js';
import type { Props } from '../screen.js';
import { draftOf } from './draft.js';
import { Issued } from './issued.js';
import { MakeStep } from './make-step.js';
import { changeOrder, orderOf } from './order.js';
import { PoolStep } from './pool.js';
import { QuestionsStep } from './questions-step.js';
import { useRoster } from './roster.js';
import { StudentsStep } from './students-step.js';
import { SAVED_TIME } from '../saved-values.js';

const STAGES = [
  ['', 'Questions', 'Choose the questions'],
  ['students', 'Students', 'Say who it is for'],
  ['make', 'Make', 'Make the files'],
] as const;

function Builder({ studio }: Props): VNode {
  const [stage, , title] = STAGES.find(([id]) => id === studio.route.more) ?? STAGES[0];
  const { columns, purpose } = orderOf(studio);
  const [file, setFile] = useState<File>();
  const roster = useRoster(studio, file, columns);
  const report = (error: unknown): void => studio.activity.say(faultText(error), true);
  // The roster is in the database, which tells no tab of a change. So its time is saved too, and every tab watches that.
  useEffect(() => void draftRoster().then(setFile, report), [studio.saved.get('roster', SAVED_TIME)]);
  const changeRoster = async (next: File | undefined, columns: readonly string[]): Promise<void> => {
    if (next !== file) {
      await keepDraftRoster(next);
      setFile(undefined);
      studio.saved.set('roster', Date.now());
    }
    changeOrder(studio, { columns });
  };

  function body(): VNode {
    if (stage === '') return <QuestionsStep studio={studio} />;
    if (stage === 'students')
      return (
        <StudentsStep
          studio={studio}
          roster={roster}
          onRoster={(...change) => void changeRoster(...change).catch(report)}
        />
      );
    if (draftOf(studio).questions.length > 0)
      return purpose === 'pool' ? <PoolStep studio={studio} /> : <MakeStep studio={studio} roster={roster} />;
    return (
      <div class="narrow">
        <Next href={studio.link('set')} label="Choose the questions">
          Your paper has no questions yet.
        </Next>
      </div>
    );
  }

  return (
    <>
      <div class={`heading ${stage ? 'narrow' : ''}`}>
        <Title>{title}</Title>
        <Tabs studio={studio} label="Setting a paper" tabs={STAGES} current={stage} areSteps />
      </div>
      {body()}
    </>
  );
}

export function SetScreen({ studio }: Props): VNode {
  const { open } = studio;
  return open?.record ? (
    <Issued studio={studio} open={open} record={open.record} />
  ) : (
    <Builder studio={studio} />
  );
}
