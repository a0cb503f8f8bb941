import type { ComponentType, VNode } from 'preact';
import { Title } from '../views/pieces.js';
import { CollectScreen } from './collect/screen.js';
import { Next } from './controls/next.js';
import { MarkScreen } from './mark/screen.js';
import { ReturnScreen } from './return/screen.js';
import { linkTo } from './route.js';
import { ScanScreen } from './scan/screen.js';
import type { ClassProps, Props } from './screen.js';
import { SetScreen } from './set/screen.js';
import { ShareScreen } from './share/screen.js';
import { TermScreen } from './term/screen.js';
import { WriteScreen } from './write/screen.js';

export interface Screen {
  /** In the address. */
  readonly id: string;
  readonly name: string;
  readonly View: ComponentType<Props>;
}

/** A screen that has nothing to show until there are sheets. */
function forClass(id: string, name: string, Inner: ComponentType<ClassProps>): Screen {
  function View({ studio }: Props): VNode {
    const { open } = studio;
    if (open?.record) return <Inner studio={studio} open={open} record={open.record} />;
    return (
      <div class="narrow">
        <Title>{name}</Title>
        <p class="lead">
          This step needs a class with sheets. Set a paper first, or{' '}
          <a href={linkTo({ classId: '', screen: '', more: '' })}>open a class</a>, such as the sample.
        </p>
        <Next href={studio.link('set')} label="Set a paper">
          Choose the questions, and make a sheet for each student.
        </Next>
      </div>
    );
  }
  return { id, name, View };
}

/** The instructor's week, in order. */
export const STEPS: readonly Screen[] = [
  { id: 'set', name: 'Set', View: SetScreen },
  forClass('collect', 'Collect', CollectScreen),
  forClass('mark', 'Mark', MarkScreen),
  forClass('share', 'Share', ShareScreen),
  forClass('return', 'Return', ReturnScreen),
];

/** A part of collecting, for an exam with answer sheets. */
export const SCAN: Screen = forClass('scan', 'Scan', ScanScreen);

/** It is about several classes, so its address names none. */
export const TERM: Screen = { id: 'term', name: 'Total the term', View: TermScreen };

export const WRITE: Screen = { id: 'write', name: 'Write a problem', View: WriteScreen };
