import { catalogueFiles } from '../../catalogue/options.ts';
import { pick } from '../../core/options/check.ts';
import { punchDecks } from '../../jobs/catalogue-decks.ts';
import { PUNCH_OPTIONS, refuseUnasked } from '../../jobs/catalogue-options.ts';
import { givenCatalogue, READING } from '../catalogue.ts';
import { command } from '../command.ts';
import { CARD_OPTIONS, inLibraryNames, keyText } from '../punching.ts';
import { output as print } from '../terminal.ts';

export default command({
  positionals: { catalogue: catalogueFiles },
  options: { 'The cards': CARD_OPTIONS, ...READING },
  output: { folder: 'The folder for aster.deck and search.deck', required: true },
  examples: [['books.csv --ask clustering --out decks', 'Write decks/aster.deck and decks/search.deck']],
  async run(given, output) {
    refuseUnasked(given, 'ask', true);
    const decks = punchDecks(await givenCatalogue(given.catalogue, given), pick(PUNCH_OPTIONS, inLibraryNames(given)));
    // Decks are there to be edited, so no record is kept by which a different one could pass for ours.
    await output.writeFolder(new Map(Object.entries({ 'aster.deck': decks.aster, 'search.deck': decks.search })));
    print(keyText(decks));
  },
});
