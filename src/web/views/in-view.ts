/** Once the page has been drawn again, scrolls no further than it must to show what has appeared. */
export function bringIntoView(find: () => Element | null | undefined): void {
  requestAnimationFrame(() => find()?.scrollIntoView({ block: 'nearest' }));
}

export function isOnScreen(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}
