import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Contents } from '../../student/homework/contents.js';
import { keyInBrowser } from '../../student/homework/in-browser.js';
import { feedbackFor } from '../../student/homework/returned.js';
import type { Shelf } from '../../student/storage/shelf.js';
import { type Chosen, HandInPicker } from '../views/hand-in-picker.js';
import { OpenForm } from '../views/open-form.js';
import { Title } from '../views/pieces.js';

interface Props {
  readonly contents: Contents;
  readonly show: (html: string) => void;
  /** Left out if the student's work is in an LMS. */
  readonly shelf?: Shelf;
}

const NOT_HERE =
  'this page has no feedback for it. Your marking may not be finished, or you may have handed in other work. If neither is so, ask your instructor for your feedback';

/** Gives the reason, if the key opens nothing. */
function openWith({ contents, show }: Props, returnKey: string | undefined): string | undefined {
  const html = returnKey === undefined ? undefined : feedbackFor(contents, returnKey);
  if (html === undefined) return NOT_HERE;
  show(html);
  return undefined;
}

/** The id only finds the work that this browser has saved. It is the key in that work that opens the feedback. */
function FromSavedWork(props: Required<Props>): VNode {
  function open(typed: string): string | undefined {
    const returnKey = keyInBrowser(props.shelf, props.contents.paperId, typed);
    if (returnKey === undefined)
      return 'This browser has no saved work under that. Check the spelling, or open your handed-in file instead.';
    const why = openWith(props, returnKey);
    return why && `This browser has your work, but ${why}.`;
  }
  return (
    <OpenForm
      id="who"
      label="Your student id or email"
      help="If you did the homework in this browser, and did not close your sheet."
      button="Open my feedback"
      open={open}
    />
  );
}

function FromFile(props: Props): VNode {
  const [fault, setFault] = useState<string>();
  function open({ name, handIn }: Chosen): void {
    const why = 'fault' in handIn ? handIn.fault : openWith(props, handIn.returnKey);
    setFault(why && `${name} was not opened: ${why}.`);
  }
  return (
    <div class="card">
      <p>On any device, the file that you handed in opens it. Your course page may have a copy.</p>
      <HandInPicker paper={props.contents} onChoose={open} />
      <p role="alert" class="fault">
        {fault}
      </p>
    </div>
  );
}

export function App(props: Props): VNode {
  const { contents, shelf } = props;
  const { course, paper } = contents;
  return (
    <>
      <header class="masthead">
        <span class="brand">markscheme</span>
      </header>
      <main>
        <p class="eyebrow">{[course, 'Marks and feedback'].filter(Boolean).join(' · ')}</p>
        <Title>{paper}</Title>
        <p class="lead">This homework has been marked. Your feedback opens only with your own work.</p>
        {shelf ? (
          <FromSavedWork {...props} shelf={shelf} />
        ) : (
          <p class="notice">Your course page has your work, but {NOT_HERE}.</p>
        )}
        <FromFile {...props} />
      </main>
      <footer>Works offline. This page sends nothing to anyone.</footer>
    </>
  );
}
