export function tooLarge(path: string, bytes: number): string {
  return `${path}: the file is past the limit of ${bytes / 1e6} MB; split it, or shorten it`;
}

export function notUtf8(path: string): string {
  return `${path}: the file is not UTF-8 text; save it as UTF-8 (in Excel, as "CSV UTF-8")`;
}
