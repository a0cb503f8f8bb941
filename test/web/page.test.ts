import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { wholeBankPage, workspace } from '../support/cli.js';
import {
  accessibilityFaults,
  addressOf,
  answer,
  blocking,
  logInAgain,
  button,
  field,
  inChromium,
  newTab,
  part,
  shows,
} from './browser.js';
import { CURVE, EVERY_KIND, FILTER } from './examples.js';

const QUIZ = 'title: Quiz\nminutes: 10\nmarking: { follow-through: 0.5 }\nquestions: [filter]';

const PHONE = { width: 360, height: 640 };

/** Waits until none of it is off the screen, or clipped by what holds it. */
async function isSeenWhole(target) {
  const shareSeen = (each) =>
    new Promise((resolve) =>
      new IntersectionObserver(([entry]) => resolve(entry.intersectionRatio)).observe(each),
    );
  await expect.poll(() => target.evaluate(shareSeen), { timeout: 10_000 }).toBeGreaterThan(0.99);
}

function site(files = { 'filter.yaml': FILTER, 'kinds.yaml': EVERY_KIND, 'quiz.yaml': QUIZ }) {
  const { run, path } = workspace(files);
  const { status, stderr } = run('site', ...Object.keys(files), '--out', 'p.html');
  expect(status, stderr).toBe(0);
  return (fragment) => addressOf(path('p.html'), fragment);
}

async function opened(fragment, options?) {
  const [address, tab] = [site(), await newTab(options)];
  await tab.goto(address(fragment));
  return { address, tab };
}

const text = async (tab) => (await tab.locator('main').textContent()) ?? '';

inChromium('the practice page', () => {
  it('gives a sheet’s numbers for its link, and for its code however it is typed', async () => {
    const { run, path } = workspace();
    run('generate', 'message-filter', '--out', 'week', '--seed', 'one');
    const tab = await newTab();
    const sheet = readdirSync(path('week/sheets')).find((name) => name !== 'practice.html');
    await tab.goto(addressOf(path(`week/sheets/${sheet}`)));
    const printed = await tab.locator('tbody td').allTextContents();
    const code = await tab.locator('a code').innerText();
    const numbers = async () => {
      await part(tab, 'a').waitFor();
      return tab.locator('.stem tbody td').allTextContents();
    };
    expect(printed).toHaveLength(4);

    await tab.locator('a code').click();
    expect(await numbers()).toEqual(printed);
    await tab.getByRole('link', { name: 'Practise' }).click();
    await tab
      .getByLabel('Question code')
      .fill(` Question code: ${code.toUpperCase().replace(/-(?=\w{4}$)/, ' ')}`);
    await button(tab, 'Open').click();
    expect(await numbers()).toEqual(printed);

    await button(tab, 'Try again with new numbers').click();
    await tab.getByText(code).waitFor({ state: 'detached' });
    expect(await numbers()).not.toEqual(printed);
  });

  it('says what is wrong with a code', async () => {
    const { tab, address } = await opened('#/problem/filter');
    const code = await tab.locator('.facts code').innerText();
    for (const [typed, message] of [
      [code.replace(/.$/, (last) => (last === 'A' ? 'B' : 'A')), 'is mistyped; check each character'],
      [code.replace('filter', 'fitler'), 'did you mean "filter"?'],
      [code.replace('filter', 'kinds'), 'gives other numbers for this code'],
      [code.slice(-9), 'copy the whole code from the sheet'],
    ]) {
      await tab.goto(address(`#${encodeURIComponent(typed)}`));
      await shows(tab.locator('.lead'), message);
      await button(tab, /^Open/).click();
      await shows(tab.getByRole('alert'), message);
    }
  });

  it('announces feedback, keeps the key until it is asked for, and loses nothing on a reload', async () => {
    const { tab } = await opened('#/problem/filter');
    const live = await part(tab, 'a').getByRole('status').elementHandle();
    await answer(tab, 'a', '4/5');
    expect(await live.textContent()).toMatch(/Part a: Incorrect.*That is the recall/);
    await button(tab, 'Hint').click();
    await field(tab, 'b').fill('80%');
    await tab.reload();
    await shows(part(tab, 'a'), 'That is the recall');
    await shows(part(tab, 'a'), 'Look down the first column.');
    await shows(part(tab, 'b'), 'Read as 0.8');
    expect(await tab.locator('main').innerHTML()).not.toMatch(/0\.66|0\.727/);

    await button(tab, 'Solution for part a').click();
    await shows(tab, 'Answer: 0.667');
    expect(await text(tab)).not.toContain('0.727');
    expect(await answer(tab, 'a', '0.667')).toContain('Correct');
    await tab.getByRole('link', { name: 'Progress' }).click();
    await shows(tab.getByRole('link', { name: 'Precision' }), /^0%$/);
    await shows(tab, 'Swapped precision-recall');
    await button(tab, 'Practise my weak spots').click();
    await tab.getByRole('heading', { name: 'A filter' }).waitFor();
  });

  it('can be done by keyboard alone', async () => {
    const { tab } = await opened('');
    const tabTo = async (target) => {
      await target.waitFor();
      for (let presses = 0; !(await target.evaluate((each) => each === document.activeElement)); presses++) {
        expect(presses).toBeLessThan(20);
        await tab.keyboard.press('Tab');
      }
    };
    const press = async (target, ...keys) => {
      await tabTo(target);
      for (const key of keys) await tab.keyboard.press(key);
    };
    await press(tab.getByRole('link', { name: 'Every kind of part' }), 'Enter');
    await press(
      tab.getByRole('textbox', { name: 'a.1 Actual: Positive Predicted: Positive' }),
      '2',
      'Tab',
      '1',
      'Tab',
      '1',
      'Tab',
      '1',
      'Enter',
    );
    await press(tab.getByLabel('Answer to b'), '2', '/', '3', 'Enter');
    await press(tab.getByLabel('It is not.'), 'ArrowDown', 'Tab', 'Enter');
    await press(tab.getByLabel('A false positive'), 'Space', 'Tab', 'Tab', 'Space');
    await press(button(tab, 'Check part d'), 'Enter');
    await press(tab.getByLabel('Answer to e'), 'N', 'o', 'Tab', 'Enter');
    await press(tab.getByLabel('Names a cost.'), 'Space');
    await shows(tab.locator('.tally'), '6 of 7 marks');

    // From 0.6 to 0.8, the one false positive goes.
    const explorer = tab.locator('.explorer');
    const points = () => explorer.locator('.point').evaluateAll((all) => all.map((each) => each.outerHTML));
    const before = await points();
    await press(tab.getByRole('slider'), 'ArrowRight');
    await shows(explorer, 'Threshold: 0.8');
    expect(await explorer.locator('tbody td').allTextContents()).toEqual(['TP 2', 'FN 1', 'FP 0', 'TN 2']);
    expect(await explorer.locator('dd').allTextContents()).toEqual([
      '1.000',
      '0.667',
      '0.000',
      '0.800',
      '0.800',
    ]);
    expect((await points()).map((point, index) => point === before[index])).toEqual([false, false]);
  });

  it('keeps a timed paper through a reload, and hands it in under its own credits when time is up', async () => {
    const [address, tab] = [site(), await newTab()];
    await tab.clock.install();
    await tab.goto(address('#/paper/quiz'));
    await button(tab, 'Start the paper').click();
    await field(tab, 'a').fill('0.5');
    await field(tab, 'b').fill('0.8');
    // 2 × 0.5 × 0.8 / 1.3, which earns half of its 2 marks.
    await field(tab, 'c').fill('0.615');
    await field(tab, 'c').press('Enter');
    await tab.clock.fastForward('06:00');
    await tab.reload();
    await shows(tab.getByRole('timer'), /^(4:00|3:\d\d)/);
    expect(await field(tab, 'c').inputValue()).toBe('0.615');
    expect(await text(tab)).not.toMatch(/Check|Solution|Hint|Correct/);

    await tab.clock.fastForward('04:00');
    await shows(tab.locator('.result'), '2 of 4 marks');
    await shows(part(tab, 'c'), 'Follow-through');
    expect(await field(tab, 'a').isEditable()).toBe(false);

    await button(tab, 'Try it again').click();
    await button(tab, 'Check all').waitFor();
    await answer(tab, 'a', '2/3');
    await tab.goBack();
    await shows(tab.locator('.result'), '2 of 4 marks');
    expect(await field(tab, 'a').inputValue()).toBe('0.5');
  });

  it('hands in a paper whose time ran out while it was closed, and tells of a problem that has changed', async () => {
    const { run, path, write } = workspace({
      'filter.yaml': FILTER,
      'other.yaml': FILTER,
      'quiz.yaml': QUIZ.replace('[filter]', '[filter, other]'),
    });
    const tab = await newTab();
    run('site', 'quiz.yaml', '--out', 'p.html');
    await tab.clock.install();
    await tab.goto(addressOf(path('p.html'), '#/paper/quiz'));
    await button(tab, 'Start the paper').click();
    await field(tab, 'a').first().fill('2/3');
    await field(tab, 'a').last().fill('0.123');
    await tab.goto('about:blank');
    await tab.clock.fastForward('11:00');
    write('other.yaml', FILTER.replace('80', '81'));
    run('site', 'quiz.yaml', '--out', 'p.html');
    await tab.goto(addressOf(path('p.html')));
    await tab.getByRole('link', { name: 'Handed in when time ran out: 1 of 4 marks' }).click();
    await shows(tab.locator('.changed'), 'It is left out of your total');
    await shows(tab.locator('.changed'), '0.123');
  });

  it('fits a long paper’s clock on a phone, and starts no sitting while another is running', async () => {
    const address = site({
      'kinds.yaml': EVERY_KIND,
      'long.yaml': 'title: Long\nminutes: 600\nquestions: [kinds]',
    });
    const tab = await newTab({ viewport: PHONE });
    await tab.goto(address('#/paper/long'));
    await button(tab, 'Start the paper').click();
    await isSeenWhole(button(tab, 'Hand in'));
    await button(tab, 'Hand in').click();
    await button(tab, 'Sit it again').click();
    await tab.goto(address('#/progress'));
    await tab.getByRole('link', { name: 'In a timed paper' }).click();
    await shows(tab, 'your result');
    expect(await button(tab, 'Sit it again').count()).toBe(0);
    await tab.getByRole('link', { name: 'Go on with the sitting' }).click();
    await tab.getByRole('timer').waitFor();
  });

  it('shows feedback, a solution and a full store where the student is looking', async () => {
    const { tab } = await opened('#/problem/filter', { viewport: PHONE });
    const atFoot = (target) => target.evaluate((each) => each.scrollIntoView({ block: 'end' }));
    await atFoot(field(tab, 'b'));
    await answer(tab, 'b', '0.667');
    await isSeenWhole(part(tab, 'b').locator('.feedback'));
    await atFoot(button(tab, 'Solution for part b'));
    await button(tab, 'Solution for part b').click();
    await isSeenWhole(part(tab, 'b').locator('.solution'));

    await tab.evaluate(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('', 'QuotaExceededError');
      };
      for (let size = 2 ** 22, key = 0; size >= 1;) {
        try {
          localStorage.setItem(String(key++), 'x'.repeat(size));
        } catch {
          size /= 2;
        }
      }
    });
    await atFoot(field(tab, 'c'));
    await field(tab, 'c').fill('0.72727272727');
    await isSeenWhole(part(tab, 'c').getByText('storage is full'));
    await isSeenWhole(field(tab, 'c'));
  });

  it.each([
    ['a figure', 'svg', (words) => EVERY_KIND.replace('{{scores s}}', words)],
    [
      'its last table',
      'table',
      (words) => EVERY_KIND.replace('{{roc s}}', '').replace('{{scores s}}', `${words}\n\n  $&`),
    ],
  ])('pins %s whole, however many words come before it', async (_, selector, problem) => {
    const address = site({ 'kinds.yaml': problem('A long story. '.repeat(40)) });
    const tab = await newTab({ viewport: PHONE });
    await tab.goto(address('#/problem/kinds'));
    await field(tab, 'e').focus();
    await button(tab, 'Show the data').click();
    await isSeenWhole(tab.locator(`.pinned ${selector}`).last());
  });

  it('plots points on an empty grid as they are typed or tapped', async () => {
    const [address, tab] = [site({ 'curve.yaml': CURVE }), await newTab({ viewport: PHONE })];
    await tab.goto(address('#/problem/curve'));
    await field(tab, 'a.1').fill('1/4');
    await field(tab, 'a.2').fill('0.5');
    await field(tab, 'b').fill('(0, 0) (0, 1/2)');
    const grid = tab.locator('.plot rect');
    await grid.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await grid.boundingBox();
    await tab.mouse.click(x + 0.61 * width, y + 0.19 * height);
    await expect.poll(() => field(tab, 'b').inputValue()).toBe('(0, 0) (0, 1/2) (0.6, 0.8)');
    const dots = await Promise.all((await tab.locator('.plot circle').all()).map((dot) => dot.boundingBox()));
    const places = dots.map((dot) => [
      (dot.x + dot.width / 2 - x) / width,
      1 - (dot.y + dot.height / 2 - y) / height,
    ]);
    expect(places.flat()).toEqual(
      [0, 0, 0, 0.5, 0.6, 0.8, 0.25, 0.5].map((each) => expect.closeTo(each, 1.5)),
    );
  });

  it('marks a tapped curve, with its diagonal as a line of its own', async () => {
    const curve = `${CURVE.replace('written', 'curve')}    points: '[[0, 0], [1/4, 1/2]]'\n    diagonal: true\n    marks: 2\n`;
    const [address, tab] = [site({ 'curve.yaml': curve }), await newTab({ viewport: PHONE })];
    await tab.goto(address('#/problem/curve'));
    await field(tab, 'b').fill('(0.9, 0.1) (0, 0) (1/4, 0.5) (7');
    await shows(tab, 'Not read as a point from 0 to 1: "7"');
    await field(tab, 'b').fill('(0.9, 0.1) (0, 0) (1/4, 0.5)');
    await tab.locator('.plot circle').first().click();
    await tab.getByLabel('Draw the diagonal').check();
    await expect.poll(() => field(tab, 'b').inputValue()).toBe('(0, 0) (1/4, 0.5) diagonal');
    expect(await tab.locator('.plot polyline').count()).toBe(2);
    await button(tab, 'Check part b').click();
    await shows(tab.locator('[data-part="b"] .feedback'), '2 of 2');
  });

  it('keeps a part’s figure clear of the pinned data', async () => {
    const long = CURVE.replace('Some data.', 'A long story. '.repeat(40)).replace(
      'a point.',
      'a point. '.repeat(60),
    );
    const [address, tab] = [site({ 'curve.yaml': long }), await newTab({ viewport: PHONE })];
    await tab.goto(address('#/problem/curve'));
    const figure = tab.locator('.plot svg');
    await figure.evaluate((each) => each.scrollIntoView());
    await button(tab, 'Show the data').click();
    const pinned = await tab.locator('.pinned').boundingBox();
    await expect.poll(async () => (await figure.boundingBox()).y).toBeGreaterThan(pinned.y + pinned.height);
    await isSeenWhole(figure);
  });

  it('leads a newcomer through the course, and opens a topic as a page of its own', async () => {
    const tab = await newTab({ viewport: PHONE });
    await tab.goto(addressOf(wholeBankPage('site')));
    expect(await accessibilityFaults(tab)).toEqual([]);
    await button(tab, 'Start the course').click();
    await button(tab, 'Show every solution').click();
    const first = await tab.locator('h1').innerText();
    await tab.getByRole('link', { name: 'The confusion matrix' }).click();
    // Opening solutions finishes nothing, so the course stays at that problem.
    await shows(tab, /^0 of \d+ finished/);
    await shows(tab.locator('.reminder'), 'predicted positives that are right');
    expect(await button(tab, 'Next: ').innerText()).toContain(first);
    expect(await accessibilityFaults(tab)).toEqual([]);

    await tab.getByRole('link', { name: 'Practise' }).click();
    await tab.getByText('Find problems by topic').click();
    await tab.getByRole('link', { name: 'Kappa', exact: true }).click();
    await isSeenWhole(tab.getByRole('heading', { name: 'Kappa', level: 1 }));
    await isSeenWhole(tab.locator('.list li').first());
  });

  it('keeps progress through a login to Moodle', async () => {
    const { tab } = await opened('#/problem/filter');
    await answer(tab, 'a', '2/3');
    await logInAgain(tab);
    await tab.reload();
    expect(await field(tab, 'a').inputValue()).toBe('2/3');
  });

  it('works where storage is blocked, and says so', async () => {
    const [address, tab] = [site(), await newTab()];
    await tab.addInitScript(blocking('localStorage', 'indexedDB'));
    await tab.goto(address('#/problem/filter'));
    expect(await answer(tab, 'a', '2/3')).toContain('Correct');
    await tab.getByRole('link', { name: 'Progress' }).click();
    await shows(tab, '100%');
    await shows(tab, 'not letting the page save');
  });

  it('keeps its progress when another page on the same disk is used and erased', async () => {
    const [one, two, tab] = [site({ 'filter.yaml': FILTER }), site({ 'own.yaml': FILTER }), await newTab()];
    await tab.goto(one('#/problem/filter'));
    await answer(tab, 'a', '2/3');
    await tab.goto(two('#/problem/own'));
    await answer(tab, 'a', '0.1');
    await tab.goto(two('#/progress'));
    await button(tab, 'Erase my progress').click();
    await shows(tab, 'Nothing is marked yet');
    await tab.goto(one('#/progress'));
    await shows(tab, '100%');
  });

  it('keeps markup in a problem, an answer or the link as text', async () => {
    const markup = '</script><!--<script><img src=x id=injected>{{style}}$&';
    const [plain, prose] = [markup, '</script><!--<script><img src=x id=injected>'].map((each) =>
      JSON.stringify(each),
    );
    const address = site({
      'odd.yaml': `title: ${plain}\nscenarios: [{ name: ${plain} }]\nstem: ${prose}\nparts:
  - { prompt: 'Of {{scenario.name}}', answer: 1/4, hint: ${prose}, mistakes: [{ id: slip, answer: 1/2, feedback: ${prose} }] }
  - { type: written, prompt: Say., model: ${prose} }`,
    });
    const tab = await newTab();
    const isText = async (expected) => {
      await shows(tab.locator('main'), expected);
      expect(await tab.locator('img, #injected').count()).toBe(0);
    };
    await tab.goto(address('#/problem/odd'));
    await isText(`Of ${markup}`);
    expect(await answer(tab, 'a', '1/2')).toContain('<img src=x');
    await button(tab, 'Show every solution').click();
    expect(await answer(tab, 'a', markup)).toContain('Could not be read');
    await field(tab, 'b').fill(`</textarea>${markup}`);
    await tab.reload();
    await isText(`Of ${markup}`);
    expect(await field(tab, 'b').inputValue()).toBe(`</textarea>${markup}`);
    await tab.goto(address('#/progress'));
    await isText(markup);
    await tab.goto(address('#<img src=x id=injected>'));
    await isText('"<img src=x id=injected>" is not a question code');
  });

  it.each([
    ['light', 1100],
    ['dark', 360],
  ])('has nothing for axe-core to find, in %s at %i px', async (colorScheme, width) => {
    const { tab, address } = await opened('', { colorScheme, viewport: { width, height: 700 } });
    const audit = async (view) => {
      await shows(tab.locator('main'), view);
      expect(await accessibilityFaults(tab), view).toEqual([]);
    };
    await audit('Timed papers');
    await tab.goto(address('#/problem/kinds'));
    await answer(tab, 'a.1', '2');
    await answer(tab, 'b', '10');
    await button(tab, 'Hint').click();
    await button(tab, 'Show every solution').click();
    await button(tab, 'Show the data').click();
    await audit('Move the threshold');
    await tab.goto(address('#/paper/quiz'));
    await audit('Start the paper');
    await button(tab, 'Start the paper').click();
    await field(tab, 'a').fill('0.8');
    await audit('Hand in');
    await button(tab, 'Hand in').click();
    await audit('your result');
    await tab.goto(address('#/progress'));
    await audit('Mistakes to watch');
    await tab.goto(address('#nonsense'));
    await audit('could not be opened');
  });
});
