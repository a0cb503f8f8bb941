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

/** Chromium heeds only the last list that it is given, so this one repeats Playwright's. */
const DISABLED_FEATURES = [
  // Playwright's, which keep a page's storage and addresses as a test sets them, and the browser off the network.
  'AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints',
  'PaintHolding,PreconnectToSearch,SuppressFullscreenFromUnfocusedView,TcpPortRandomizationWin,ThirdPartyStoragePartitioning',
  // Each new window would load two pages for its address bar and start a spare process, at a second of work in all.
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess',
];

export const CHROMIUM_FLAGS = [`--disable-features=${DISABLED_FEATURES.join()}`, '--disable-gpu'];
