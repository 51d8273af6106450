import { ERROR_TRIGGERS } from '../../knowledge/errors/triggers.js';
import type { Rules } from '../../rules/rules.js';
import type { LogSource } from '../../system/files/chunks.js';
import { TriggerFinder } from '../../system/trigger-finder.js';

export const MASK_REQUESTS = ['::add-mask::', '##[add-mask]'];

/** Whether a log may show an error, or ask for a value to be masked. It stops at the first sign of either. */
export async function hasTrigger(chunks: LogSource['chunks'], rules: Rules | undefined): Promise<boolean> {
  const own = rules?.patterns.map(({ trigger }) => trigger) ?? [];
  const texts = [...own, ...MASK_REQUESTS, ...ERROR_TRIGGERS];
  const finder = new TriggerFinder(texts.map((text) => ({ text, value: true })));
  const { longest } = finder;
  let end = Buffer.alloc(0);
  for await (const chunk of chunks) {
    const seam = Buffer.concat([end, chunk.subarray(0, longest)]);
    if (finder.valuesIn(seam).size + finder.valuesIn(chunk).size > 0) return true;
    end = Buffer.concat([end, chunk.subarray(-longest)]).subarray(-longest);
  }
  return false;
}
