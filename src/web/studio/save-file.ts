/** Hands a file to the browser's downloads. */
export function saveFile(name: string, contents: Blob): void {
  const link = document.createElement('a');
  // With no type, a browser may guess one and add to the name.
  link.href = URL.createObjectURL(new Blob([contents], { type: 'application/octet-stream' }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A title as the name of a file or folder: "Week 1: F1" is `week-1-f1`. */
export function fileStemOf(title: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['class'];
  return Array.from(words.join('-')).slice(0, 50).join('');
}
