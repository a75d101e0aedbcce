import { CATALOGUE_OPTIONS } from '../../catalogue/options.ts';
import { OptionError } from '../../core/errors.ts';
import { pick } from '../../core/options/check.ts';
import { described, inputOption, required, several, switchOption } from '../../core/options/option.ts';
import { documents, keywords, UPDATES } from '../../report/wording/thesaurus.ts';
import { CHANGE_OPTIONS, CLASS_OPTIONS, THESAURUS_OPTIONS } from '../../thesaurus/options.ts';
import { checkFormat } from '../../thesaurus/settings.ts';
import { loadThesaurus } from '../../thesaurus/update/saved.node.ts';
import {
  readingLike,
  reclusterThesaurus,
  type UpdatedThesaurus,
  updateThesaurus,
} from '../../thesaurus/update/update.ts';
import { givenCatalogue } from '../catalogue.ts';
import { command } from '../command.ts';
import { note, t } from '../terminal.ts';
import {
  checkDelivery,
  DELIVERY,
  DELIVERY_OPTIONS,
  deliver,
  refuseRareKeywords,
  TUNING,
  thesaurusOptions,
} from '../thesaurus.ts';

function summary({ added, skipped, dropped, examined, thesaurus }: UpdatedThesaurus): string {
  const there = skipped > 0 ? `, skipped ${documents(t, skipped)} already there` : '';
  const objects = (thesaurus.settings.of === 'keywords' ? keywords : documents)(t, examined);
  return `Added ${documents(t, added)}${there} and dropped ${t.number(dropped)}; classed ${objects} anew.`;
}

const { method, cutoff, measure } = CLASS_OPTIONS;

export default command({
  positionals: {
    saved: required(inputOption('A file from "essaim thesaurus --save"')),
    catalogue: several(inputOption('The documents to add, in one file or several')),
  },
  options: {
    Changes: {
      drop: CHANGE_OPTIONS.drop,
      recluster: switchOption('Then cluster everything again, with any of the settings below changed'),
      method: described(method, method.describe, 'as saved'),
      cutoff: described(cutoff, cutoff.describe, 'as saved'),
      measure: described(measure, measure.describe, 'as saved'),
    },
    ...TUNING,
    'Reading the catalogue (by default, as the first was read)': CATALOGUE_OPTIONS,
    'Saving and publishing': DELIVERY_OPTIONS,
  },
  output: DELIVERY,
  examples: [
    ['saved.json new.csv --save saved.json', 'Add documents, and keep the result'],
    ['saved.json --drop 17 --save saved.json', 'Drop the document whose id is 17'],
    ['saved.json --out thesaurus.html', 'Write a saved thesaurus as a page'],
    ['saved.json --recluster --method dattola', 'Refine the saved classes'],
  ],
  async run(given, output) {
    const { catalogue, drop, recluster, onProgress, onMessage } = given;
    const firstGiven = (options: object) => Object.keys(options).find((name) => name in given);
    refuseRareKeywords(given);
    if (!recluster && firstGiven(THESAURUS_OPTIONS)) throw new OptionError(UPDATES.keepsSettings());
    const unread = catalogue ? undefined : firstGiven(CATALOGUE_OPTIONS);
    if (unread) throw new OptionError(UPDATES.nothingToRead({ name: unread }));
    await checkDelivery(given, output);
    const changes = await thesaurusOptions(given);
    checkFormat(changes, output.format);

    let { collection, thesaurus } = loadThesaurus(given.saved);
    if (catalogue || drop) {
      const add =
        catalogue && (await givenCatalogue(catalogue, readingLike(collection, pick(CATALOGUE_OPTIONS, given))));
      const updated = updateThesaurus(collection, thesaurus, { ...(add && { add }), drop, onProgress, onMessage });
      ({ collection, thesaurus } = updated);
      note(summary(updated));
    }
    if (recluster) thesaurus = reclusterThesaurus(collection, thesaurus, changes);
    await deliver(collection, thesaurus, given, output);
    if ((catalogue || drop || recluster) && given.save === undefined) {
      note(`${given.saved} is unchanged. Add --save FILE to keep this result.`);
    }
  },
});
