/** Once the page has been drawn again, scrolls no further than it must to show what has appeared. */
export function bringIntoView(find: () => Element | null | undefined): void {
  requestAnimationFrame(() => find()?.scrollIntoView({ block: 'nearest' }));
}
