import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { quoted } from '../../message/phrase.js';
import { AS_TYPED, Title } from '../views/pieces.js';
import type { Props } from './desk.js';
import { Restore } from './restore.js';

function faultOf(typed: string): string {
  return typed === ''
    ? 'Type your student id or your email.'
    : `There is no sheet for ${quoted(typed)}. Check the spelling and any zeros at the start, or try your ${typed.includes('@') ? 'student id' : 'email'}. If you joined late, get the newest copy of this page, or ask your instructor to add you.`;
}

/** What is shown until a sheet is open. */
export function Door({ desk }: Props): VNode {
  const [typed, setTyped] = useState('');
  const [fault, setFault] = useState('');
  const open = (event: Event): void => {
    event.preventDefault();
    const seat = desk.seatOf(typed);
    if (seat) desk.sit(seat);
    else setFault(faultOf(typed.trim()));
  };
  return (
    <>
      <Title>{desk.contents.paper}</Title>
      <p class="lead">
        Your sheet has its own numbers. Answer it here, then hand in the file that this page makes.
      </p>
      <form class="card door" onSubmit={open}>
        <label for="who">Your student id or email</label>
        <p id="who-help">
          As your course has it. If you have begun in this browser, your answers will be there.
        </p>
        <div class="row">
          <input
            {...AS_TYPED}
            id="who"
            value={typed}
            enterkeyhint="go"
            aria-describedby="who-help who-fault"
            aria-invalid={fault !== ''}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
          <button class="primary">Open my sheet</button>
        </div>
        <p id="who-fault" class="fault" role="alert">
          {fault}
        </p>
      </form>
      <p class="aside">Began on another device? Carry on from the file that Hand in saved there.</p>
      <Restore desk={desk} />
    </>
  );
}
