import type { VNode } from 'preact';
import { quoted } from '../../core/message/phrase.js';
import { OpenForm } from '../views/open-form.js';
import { Title } from '../views/pieces.js';
import type { Props } from './visit.js';
import { Restore } from './restore.js';

function faultOf(typed: string): string {
  return typed === ''
    ? 'Type your student id or your email.'
    : `There is no sheet for ${quoted(typed)}. Check the spelling and any zeros at the start, or try your ${typed.includes('@') ? 'student id' : 'email'}. If you joined late, get the newest copy of this page, or ask your instructor to add you.`;
}

/** What is shown until a sheet is open. */
export function IdPage({ visit }: Props): VNode {
  const open = (typed: string): string | undefined => {
    const script = visit.scriptOf(typed);
    if (script) visit.open(script);
    return script ? undefined : faultOf(typed.trim());
  };
  return (
    <>
      <Title>{visit.contents.paper}</Title>
      <p class="lead">
        Your sheet has its own numbers. Answer it here, then hand in the file that this page makes.
      </p>
      <OpenForm
        id="who"
        label="Your student id or email"
        help="As your course has it. If you have begun in this browser, your answers will be there."
        button="Open my sheet"
        open={open}
      />
      <p class="aside">Began on another device? Carry on from the file that Hand in saved there.</p>
      <Restore visit={visit} />
    </>
  );
}
