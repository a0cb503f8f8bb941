import type { VNode } from 'preact';
import { Choices, SelectField, TextField } from '../controls/fields.js';
import { Next } from '../controls/next.js';
import type { Props } from '../screen.js';
import { changeOrder, countFault, orderOf, usesRoster } from './order.js';
import { type Roster, RosterView } from './roster.js';

interface StepProps extends Props {
  readonly roster: Roster;
  readonly onRoster: (file: File | undefined, columns: readonly string[]) => void;
}

export function StudentsStep({ studio, roster, onRoster }: StepProps): VNode {
  const order = orderOf(studio);
  const { purpose, audience, count } = order;
  return (
    <div class="narrow">
      <Choices
        label="What is it for?"
        value={purpose}
        onChange={(purpose) =>
          changeOrder(studio, { purpose, formats: [purpose === 'homework' ? 'html' : 'pdf'] })
        }
        options={[
          ['assessed', 'Worksheet', 'Sheets to hand out and mark. No solutions.'],
          ['practice', 'Practice', 'Not for marks that count: a sheet leads to its own solutions.'],
          ['homework', 'Homework', 'One page for the class to answer in and hand in. No solutions.'],
          ['exam', 'Exam', 'Printed, with a name box and room to write. No solutions.'],
          ['pool', 'LMS quiz', 'A pool of variants for Moodle or Canvas to deal and mark.'],
        ]}
      />
      {purpose === 'pool' && (
        <p class="remark">Your LMS knows who the students are, so no roster is needed.</p>
      )}
      {purpose !== 'pool' && purpose !== 'homework' && (
        <Choices
          label="Who is it for?"
          value={audience}
          onChange={(audience) => changeOrder(studio, { audience })}
          options={[
            ['roster', 'The students on a roster', 'Each sheet is named, and marks can go to a gradebook.'],
            ['count', 'Anyone', 'A number of unnamed sheets, each with its own id.'],
          ]}
        />
      )}
      {purpose === 'homework' && <h2>Who is it for?</h2>}
      {purpose !== 'pool' &&
        (usesRoster(order) ? (
          <RosterView roster={roster} onChange={onRoster} />
        ) : (
          <TextField
            label="How many sheets"
            isNumber
            value={count}
            fault={countFault(count)}
            onChange={(count) => changeOrder(studio, { count })}
          />
        ))}
      {purpose !== 'pool' && (
        <SelectField
          label="Sets of numbers"
          value={order.versions ?? ''}
          onChange={(versions) => changeOrder(studio, { versions })}
          options={[
            ['', 'One for each sheet'],
            ...['1', '2', '3', '4', '5', '6'].map((each) => [each, `${each}, shared evenly`] as const),
          ]}
        />
      )}
      <Next href={studio.link('set', 'make')} label="Make the files">
        {purpose === 'pool'
          ? 'Choose your LMS, and how many variants it gets.'
          : usesRoster(order) && !roster.students
            ? 'Once the roster above has been read, give the paper a title and choose its files.'
            : 'Give it a title, and choose the files that you want.'}
      </Next>
    </div>
  );
}
