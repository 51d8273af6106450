// A file of its own, so that no lost state can make the post step run the script again.
import type { Redactor } from '../../redact/redactor.js';
import { enter } from '../entry.js';
import { rulesOfCheckout } from '../rules.js';
import type { Settings } from '../settings.js';
import { postStep } from './finish.js';

/** The step itself has named any mistake in the inputs or the rules. */
const ignore = (): undefined => undefined;

async function step(settings: Settings, redactor: Redactor): Promise<void> {
  if (settings.mode === 'report') return;
  await postStep(settings, redactor, await rulesOfCheckout(settings, ignore).catch(ignore));
}

await enter(step, ignore);
