/** Section V.5: the twelve questions under each condition. */
import { InputError } from '../../../core/errors.ts';
import { upTo } from '../../../core/numbers.ts';
import type { SearchAnswer } from '../../../jobs/search.ts';
import { questionsOf, type ThesisQuestion, thesisQuestions, thesisTables } from '../../reconstruct/thesis.ts';
import type { Study } from '../../thesis/study.ts';
import { judge, type Observation } from '../ledger.ts';
import type { Sheet } from '../sheet.ts';
import { emendationAt, type Fit, type Fits, fitted, heldOut, keywordNumber, yesOrNo } from './fits.ts';

interface Condition {
  readonly label: string;
  readonly documents: keyof Study['answers'];
  /** Of the user's keywords. None when the question is asked without the thesaurus. */
  readonly weight?: number;
  /** In the printed tables. Column 1 is the author's own ranking. */
  readonly column?: number;
}

const CONDITIONS: readonly Condition[] = [
  { label: 'a', documents: 'documents', column: 2 },
  { label: 'b1', documents: 'documents', weight: 1, column: 3 },
  { label: 'b2', documents: 'documents', weight: 2, column: 4 },
  { label: 'b3', documents: 'documents', weight: 3 },
  { label: 'c', documents: 'completed', column: 5 },
  { label: 'd1', documents: 'completed', weight: 1, column: 6 },
  { label: 'd2', documents: 'completed', weight: 2 },
  { label: 'd3', documents: 'completed', weight: 3 },
];

const table = 'questions';
const printedRows: Record<string, (number | null)[][]> = thesisTables.questions.printed;
const LONGEST_DOCUMENT = 60;

function answerTo(fit: Fit, question: ThesisQuestion, { documents, weight }: Condition): SearchAnswer {
  const place = questionsOf(question.collection).indexOf(question);
  const answer = fit.answers[documents].filter((each) => each.weight === weight)[place];
  if (answer) return answer;
  throw new InputError(
    `The search deck of collection ${fit.name} does not ask question ${question.number} at each weight.`,
  );
}

/** Null for a document that SEARCH does not list, or a row that no document stands for. */
function correlation(fit: Fit, question: ThesisQuestion, row: number, condition: Condition): number | null {
  const number = fit.manifest.rows[question.number][row];
  return (
    answerTo(fit, question, condition).documents.find(({ document }) => document + 1 === number)?.correlation || null
  );
}

/** Whether a document of any length gives both columns 5 and 6 of a row. */
function isPossible({ initial, added }: ThesisQuestion, [, , , fifth, sixth]: (number | null)[]): boolean {
  const gives = (printed: number | null, shared: number, asked: number, length: number): boolean =>
    judge({ table, where: '', basis: 'printed', printed, decimals: 2, computed: shared / Math.sqrt(asked * length) })
      .verdict === 'reproduced';
  const asked = initial.length + added.length;
  return upTo(LONGEST_DOCUMENT + 1).some((length) =>
    upTo(Math.min(length, initial.length) + 1).some(
      (held) =>
        gives(fifth, held, initial.length, length) &&
        upTo(Math.min(length - held, added.length) + 1).some((more) => gives(sixth, held + more, asked, length)),
    ),
  );
}

function whyCompletedDiffers(question: ThesisQuestion, cells: (number | null)[]): string {
  return isPossible(question, cells)
    ? 'A completed document rests on keywords that the thesis does not name, and on an assumed cutoff.'
    : `No document of up to ${LONGEST_DOCUMENT} keywords gives both columns 5 and 6 of this row for the printed question.`;
}

function whyFittedDiffers(
  printed: number | null,
  computed: unknown,
  [unexpanded]: (number | null)[],
): string | undefined {
  if (printed === null && unexpanded !== null) {
    return 'A longer question cannot turn a correlation to zero. The severities of 1975, which are not printed, may have left the document out.';
  }
  const isNear = Math.abs(Number(printed) - Number(computed)) < 0.01;
  return isNear ? 'The last digit is one off, for the document that gives the rest of the row.' : undefined;
}

function correlations(fits: readonly Fit[], question: ThesisQuestion): Observation[] {
  const { number } = question;
  return printedRows[number].flatMap((cells, row) =>
    CONDITIONS.flatMap((condition): Observation[] => {
      const { column = Infinity, documents } = condition;
      if (column - 2 >= cells.length) return [];
      const place = {
        table,
        where: `question ${number}, row ${row + 1}, column ${column}`,
        cell: [`question ${number}, row ${row + 1}`, String(column)],
        printed: cells[column - 2],
        // The thesis prints .8 here, and .80 elsewhere.
        decimals: number === 10 && row === 0 && column === 3 ? 1 : 2,
      } as const;
      if (question.rows[row].length === 0) {
        return [{ ...place, basis: 'held-out', reason: 'A row of dashes does not say which document it stands for.' }];
      }
      const measured =
        documents === 'completed'
          ? heldOut(fits, (fit) => correlation(fit, question, row, condition) ?? 0)
          : fitted(fits, (fit) => correlation(fit, question, row, condition));
      const reason =
        documents === 'completed'
          ? whyCompletedDiffers(question, cells)
          : (whyFittedDiffers(place.printed, measured.computed, cells) ?? measured.reason);
      return [{ ...place, ...measured, ...emendationAt(table, number, row, column - 2), reason }];
    }),
  );
}

function completion(fits: readonly Fit[], question: ThesisQuestion): Observation {
  const names = (keywords: ThesisQuestion['added']): string => keywords.map(({ keyword }) => keyword).join(', ');
  return {
    table,
    where: `question ${question.number}, the thesaurus adds the printed keywords and no other`,
    printed: 'yes',
    ...fitted(fits, (fit) => {
      const wanted = [...question.initial, ...question.added].map(({ keyword }) => keywordNumber(fit, keyword));
      const { keywords } = answerTo(fit, question, CONDITIONS[1]);
      return yesOrNo(keywords.length === wanted.length && wanted.every((keyword) => keywords.includes(keyword)));
    }),
    note: `Asked: ${names(question.initial)}. Added: ${names(question.added)}.`,
  };
}

export const questionFigures = (fits: Fits): Observation[] => [
  ...thesisQuestions.flatMap((question) => correlations(fits[question.collection], question)),
  ...thesisQuestions.map((question) => completion(fits[question.collection], question)),
];

/** Every condition that section V.5 lists, those that it prints no column for included. */
export function conditionsSheet(fits: Fits): Sheet {
  return {
    name: 'conditions',
    title: 'The correlations under every condition of section V.5',
    header: ['Question', 'Row', ...CONDITIONS.map(({ label }) => label)],
    rows: thesisQuestions.flatMap((question) =>
      question.rows.map((_, row) => [
        question.number,
        row + 1,
        ...CONDITIONS.map(
          (condition) => correlation(fits[question.collection][0], question, row, condition)?.toFixed(3) ?? null,
        ),
      ]),
    ),
    note:
      'a: no thesaurus. b: the question completed. c: the documents completed. d: both. ' +
      'The digit is the weight of the user’s own keywords. Columns 2 to 6 of the thesis are a, b1, b2, c and d1.',
  };
}
