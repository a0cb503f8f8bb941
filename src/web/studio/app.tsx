import type { VNode } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { Button, Title } from '../views/pieces.js';
import { ActivityBar } from './activity-bar.js';
import { ClassBar } from './class-bar.js';
import type { OpenClass } from './class/open-class.js';
import { ONCE_A_PRESS } from './controls/events.js';
import { Fault, faultText } from './controls/fault.js';
import { useAction } from './controls/hooks.js';
import { Home } from './home.js';
import type { Props } from './screen.js';
import { SCAN, type Screen, STEPS, TERM, WRITE } from './screens.js';
import { Colleague } from './share/colleague.js';
import { isShare } from './share/open-marking.js';

/** After a reload, a browser wants a click before it lets a page back into a folder. */
function CannotOpen({ studio, open }: Props & { readonly open: OpenClass }): VNode {
  const action = useAction(studio);
  const { handle, name } = open.entry;
  const isAsking = open.fault instanceof DOMException && open.fault.name === 'NotAllowedError';
  const retry = async (): Promise<void> => {
    await handle?.requestPermission({ mode: 'readwrite' });
    await open.refresh();
  };
  return (
    <div class="narrow">
      <Title>{isAsking ? `Carry on with ${name}` : `${name} cannot be opened`}</Title>
      {isAsking && (
        <p class="lead">Your work is in its folder. The browser will ask you to let this page back in.</p>
      )}
      <Fault text={action.fault ?? (isAsking ? undefined : faultText(open.fault))} />
      <Button look="primary" onClick={() => action.start(retry)}>
        {isAsking ? 'Open the folder' : 'Try again'}
      </Button>
    </div>
  );
}

function Main({ studio, screen }: Props & { readonly screen: Screen | undefined }): VNode {
  const [error, retry] = useErrorBoundary() as [unknown, () => void];
  const { open } = studio;
  if (error) {
    return (
      <div class="narrow">
        <Title>That could not be shown</Title>
        <Fault text={faultText(error)} />
        <Button onClick={retry}>Try again</Button>
      </div>
    );
  }
  if (!screen) return <Home studio={studio} />;
  if (open?.fault && screen !== WRITE) return <CannotOpen studio={studio} open={open} />;
  if (open && isShare(open) && screen !== WRITE) return <Colleague studio={studio} open={open} />;
  return <screen.View studio={studio} />;
}

export function App({ studio }: Props): VNode {
  const { route, open, saved } = studio;
  const screen = [...STEPS, SCAN, TERM, WRITE].find(({ id }) => id === route.screen);
  const link = (to: Screen | undefined, name: VNode | string): VNode => (
    <a href={studio.link(to?.id ?? '')} aria-current={to === screen ? 'page' : undefined}>
      {name}
    </a>
  );
  return (
    <>
      <header {...ONCE_A_PRESS}>
        <div class="masthead">
          <span class="brand">markscheme studio</span>
          <nav aria-label="Main">
            {link(undefined, 'Classes')}
            <ol class="steps">
              {(open && isShare(open) ? [] : STEPS).map((step) => (
                <li>{link(step, step.name)}</li>
              ))}
            </ol>
            {link(WRITE, WRITE.name)}
          </nav>
        </div>
        {open && screen && screen !== WRITE && <ClassBar studio={studio} open={open} />}
      </header>
      <main {...(screen !== WRITE && screen !== TERM && screen?.id !== 'set' && ONCE_A_PRESS)}>
        <div role="status">
          {saved.isRefused && (
            <p class="notice">
              This browser is not letting the page keep your work. Save what you write as a file before you
              close it.
            </p>
          )}
        </div>
        <Main key={`${route.classId}/${route.screen}`} studio={studio} screen={screen} />
      </main>
      <footer>
        Works offline. Nothing leaves this computer.
        <ActivityBar studio={studio} />
      </footer>
    </>
  );
}
