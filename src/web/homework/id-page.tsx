import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { sheetFor } from '../../student/homework/contents.js';
import { quoted } from '../../core/message/phrase.js';
import type { Chosen } from '../views/hand-in-picker.js';
import { OpenForm } from '../views/open-form.js';
import { Title } from '../views/pieces.js';
import type { Props } from './visit.js';
import { FileChooser, isFor, restore } from './restore.js';

function faultOf(typed: string): string {
  return typed === ''
    ? 'Type your student id or your email.'
    : `There is no sheet for ${quoted(typed)}. Check the spelling and any zeros at the start, or try your ${typed.includes('@') ? 'student id' : 'email'}. If you joined late, get the newest copy of this page, or ask your instructor to add you.`;
}

/** What is shown until a sheet is open. A file opens nothing by itself, since it may be a classmate's. */
export function IdPage({ visit }: Props): VNode {
  const [chosen, setChosen] = useState<Chosen>();
  const open = (typed: string): string | undefined => {
    const sheet = sheetFor(visit.contents, typed);
    if (!sheet) return faultOf(typed.trim());
    const handIn = chosen && !('fault' in chosen.handIn) ? chosen.handIn : undefined;
    if (handIn && !isFor(sheet, handIn)) {
      setChosen(undefined);
      return `${chosen?.name} is another student’s. Choose your own file, or open your sheet without one.`;
    }
    visit.open(sheet, typed);
    if (handIn) restore(visit, handIn);
    return undefined;
  };
  const choose = (file: Chosen): void => {
    setChosen(file);
    if (!('fault' in file.handIn)) document.getElementById('who')?.focus();
  };
  return (
    <>
      <Title>{visit.contents.paper}</Title>
      <p class="lead">
        Your sheet has its own numbers.{' '}
        {visit.lms
          ? 'Say who you are, and the course site will remember.'
          : 'Answer it here, then hand in the file that this page makes.'}
      </p>
      <OpenForm
        id="who"
        label="Your student id or email"
        help={`As your course has it.${visit.lms ? '' : ' If you left your sheet open in this browser, your answers will be there.'}`}
        button="Open my sheet"
        open={open}
      />
      <p class="aside">
        Closed your sheet, or began on another device? Carry on from the file that was saved.
      </p>
      <FileChooser
        visit={visit}
        chosen={chosen}
        onChoose={choose}
        success="Now type your student id or email above, to open"
      />
    </>
  );
}
