import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The first program on the PATH that has one of these names. */
export const onPath = (names) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((path) => existsSync(path));

/** The browser named by the CHROMIUM variable, or else the first on the PATH. */
export const CHROMIUM =
  process.env.CHROMIUM ?? onPath(['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe']);

export const NO_CHROMIUM = 'Chromium was not found; install it, or set CHROMIUM to its path';
