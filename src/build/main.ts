// The second step of `npm run build`, after the compiler. Nothing imports this folder.
import { bundleCommand } from './command.js';
import { bundlePage } from './page.js';
import { bundleStudio } from './studio.js';

await Promise.all([bundlePage(), bundleCommand(), bundleStudio()]);
