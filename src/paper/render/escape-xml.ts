const ENTITIES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};

/** For HTML, SVG and XML, in text and in attributes. Drops the control characters that XML cannot hold. */
export function escapeXml(text: string): string {
  return text.replace(/[&<>"'\uFFFE\uFFFF]|[^\P{Cc}\t\n\r]/gu, (character) => ENTITIES[character] ?? '');
}
