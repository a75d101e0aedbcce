import { pick } from '../../core/options/check.ts';
import { listed, required, several, textOption } from '../../core/options/option.ts';
import { FIND_OPTIONS, filledStore } from '../../indexer/options.ts';
import { findParagraphs } from '../../indexer/store/find.node.ts';
import { foundReport } from '../../indexer/views/text.ts';
import { toJson } from '../../report/json.ts';
import { STORE } from '../../report/wording/indexer.ts';
import { command } from '../command.ts';
import { note } from '../terminal.ts';

export default command({
  positionals: { query: required(several(textOption('A few terms'))) },
  options: { Finding: { store: filledStore, ...FIND_OPTIONS } },
  output: { formats: ['text', 'json'] },
  examples: [
    ['"reine essaim" --store notes.db', 'Ranked paragraphs, with their titles'],
    ['"reine essaim" --store notes.db --choose 2', 'The second result was the useful one'],
  ],
  async run(given, output) {
    const found = await findParagraphs(given.store, listed(given.query).join(' '), pick(FIND_OPTIONS, given));
    if (output.format === 'json') return output.write(toJson(found));
    if (found.paragraphs.length === 0) note(STORE.nothingFound({ query: found.query }));
    await output.write(foundReport(found.paragraphs, found.words.length));
    if (found.chosen.length > 0) note(STORE.recorded({ count: found.chosen.length }));
    for (const path of found.rescored) note(STORE.rescored({ path }));
  },
});
