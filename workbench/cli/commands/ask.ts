import { statSync } from 'node:fs';
import { pick } from '../../core/options/check.ts';
import { inputOption, listed, required, several, textOption } from '../../core/options/option.ts';
import { checkTarget } from '../../files/replace.node.ts';
import { toJson } from '../../report/json.ts';
import { tableCsv } from '../../report/table.ts';
import { answerText, documentsTable } from '../../retrieval/answer-report.ts';
import { askCatalogue } from '../../retrieval/ask.ts';
import {
  ANSWER_OPTIONS,
  ASK_OPTIONS,
  namesThesis,
  QUESTION_OPTIONS,
  refuseUnused,
  SEARCH_OPTIONS,
} from '../../retrieval/options.ts';
import { TUNING_HEADING, TUNING_OPTIONS } from '../../thesaurus/options.ts';
import { givenCatalogue, READING } from '../catalogue.ts';
import { command } from '../command.ts';
import { t } from '../terminal.ts';

/** A question may hold a word such as "Node.js", and no sentence is taken for a path. */
const isFile = (word: string): boolean =>
  /^.{1,250}\.\w{2,5}$/.test(word) && statSync(word, { throwIfNoEntry: false })?.isFile() === true;

export default command({
  positionals: {
    catalogue: required(inputOption('A catalogue. More of its files may follow')),
    question: required(several(textOption('A sentence, some words, or "keyword; keyword"'))),
  },
  options: {
    Answer: ANSWER_OPTIONS,
    "The thesis's search, which any option here or in the next group chooses": {
      ...QUESTION_OPTIONS,
      ...SEARCH_OPTIONS,
    },
    [TUNING_HEADING]: TUNING_OPTIONS,
    ...READING,
  },
  output: { formats: ['text', 'json', 'csv'] },
  examples: [
    [
      'data/examples/catalogue.csv "information retrieval"',
      'The ten best documents, and what was added to the question',
    ],
    ['a.ris b.ris "teaching ethics" --top 0 --out found.csv', 'Every answer from two exports, for a spreadsheet'],
    ['books.csv "paging; disks" --search broad', 'Search down the tree, as in 1975'],
  ],
  async run(given, output) {
    const options = pick(ASK_OPTIONS, given);
    refuseUnused(options);
    const [files, question] = [[given.catalogue], [...listed(given.question)]];
    while (question.length > 1 && isFile(question[0])) files.push(...question.splice(0, 1));
    if (output.path !== undefined) checkTarget(output.path, { inputs: files });
    const keepEmpty = namesThesis(options) || given.terms === 'keywords' ? undefined : true;
    const answer = askCatalogue(await givenCatalogue(files, { ...given, keepEmpty }), question, options);
    if (output.format === 'json') return output.write(toJson(answer));
    return output.write(output.format === 'csv' ? tableCsv(documentsTable(answer, t)) : answerText(answer, t));
  },
});
