/** Runs in the page: opens each question and its solutions, and names whatever is cut off or must be scrolled sideways. */
export async function cutOff(addresses) {
  const drawn = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const faults = [];
  for (const address of addresses) {
    const arrived = new Promise((resolve) => addEventListener('hashchange', resolve, { once: true }));
    location.hash = address;
    await arrived;
    document.querySelector('.tally .quiet')?.click();
    await drawn();
    if (!document.querySelector('.solution, .reminder')) faults.push(`${address} did not open`);
    // A solution reaches out of its part's body, into the padding of the card.
    for (const box of document.querySelectorAll('html, main :is(div, p, pre, label, form, ul):not(.body)')) {
      const { scrollWidth, clientWidth } = box;
      const part = box.closest('.part')?.dataset.part ?? 'stem';
      if (scrollWidth > clientWidth + 1)
        faults.push(
          `${address} (${part}): ${box.localName}.${box.className} is ${scrollWidth} px in ${clientWidth}`,
        );
    }
  }
  return faults;
}

/** Variants that were once cut off. */
export const WIDE = [
  'inspection-line/E8E6-GKYB',
  'which-metric/E8E6-HTF5',
  'weighted-kappa/E8E6-HR2Q',
  'fold-scores/DRZQ-3NQ7',
];
