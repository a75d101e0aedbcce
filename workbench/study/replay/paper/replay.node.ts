import { checkOptions } from '../../../core/options/check.ts';
import type { Given } from '../../../core/options/option.ts';
import { wordsIn } from '../../../core/words.ts';
import type { Ledger } from '../ledger.ts';
import { LANGUAGE_OPTIONS } from '../options.ts';
import { paperExample } from './example.node.ts';
import { paperLedger } from './observations.ts';

/** Every value of the 2008 paper's worked example, printed beside computed. */
export async function replayPaper(options: Given<typeof LANGUAGE_OPTIONS> = {}): Promise<Ledger> {
  const { language = 'en' } = checkOptions(LANGUAGE_OPTIONS, options);
  return paperLedger(await paperExample(), wordsIn(language));
}
