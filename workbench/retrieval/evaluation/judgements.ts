import { looseKey, quoted } from '../../catalogue/spelling.ts';
import { bestHeader, forEachRow, overlongRow, possibleHeaders } from '../../catalogue/table.ts';
import { InputError } from '../../core/errors.ts';
import { fileText } from '../../files/text.ts';
import { cleanId, QUERY_HEADING, QUERY_ID_HEADING } from './queries.ts';

/** For each judged query, the ids of its relevant documents, which may be none. */
export type Judgements = ReadonlyMap<string, ReadonlySet<string>>;

interface Row {
  readonly place: string;
  readonly query: string;
  readonly document: string;
  /** Absent where the file lists relevant documents only. */
  readonly grade?: string;
}

const DOCUMENT_HEADING = /^(doc|document|corpus|d)s?(id|no|number)?$|^(title|titre)$/;
const GRADE_HEADING = /^(relevan(ce|t|cy)|rel|grade|score|label|judge?ment|pertinen(ce|t))$/;
const REMARK_HEADING = /^(|notes|remarks?|remarques?|comments?|commentaires?)$/;

function isRelevant({ place, grade }: Row): boolean {
  if (grade === undefined) return true;
  const key = looseKey(grade);
  if (/^[+-]?\d+([.,]\d+)?$/.test(key)) return Number(key.replace(',', '.')) > 0;
  if (/^(y|yes|true|x|oui|vrai|relevant|pertinent)$/.test(key)) return true;
  if (/^(|n|no|false|non|faux|irrelevant|not relevant|non pertinent)$/.test(key)) return false;
  throw new InputError(`${place}: the relevance ${quoted(grade)} is neither a number, nor yes or no.`);
}

function tableRows(text: string): Row[] | undefined {
  const locate = (keys: readonly string[]): number[] => {
    const [id, query, document, grade] = [QUERY_ID_HEADING, QUERY_HEADING, DOCUMENT_HEADING, GRADE_HEADING].map(
      (pattern) => keys.findIndex((key) => pattern.test(key)),
    );
    return [id >= 0 ? id : query, document, grade];
  };
  const header = bestHeader(possibleHeaders(text), (keys) => Number(Math.min(...locate(keys).slice(0, 2)) >= 0));
  if (!header) return undefined;
  const [query, document, grade] = locate(header.keys);
  const other = header.keys.findIndex(
    (key, column) => !REMARK_HEADING.test(key) && column !== query && column !== document,
  );
  if (grade < 0 && other >= 0) {
    throw new InputError(
      `The column ${quoted(header.cells[other])} may hold grades. Head it "relevance" if it does, and remove it if not.`,
    );
  }
  const rows: Row[] = [];
  forEachRow(text, header, (cells, row) => {
    if (cells.slice(header.cells.length).some((cell) => cell.trim())) throw overlongRow(row, header);
    rows.push({
      place: `Row ${row}`,
      query: cleanId(cells[query]),
      document: cleanId(cells[document]),
      grade: grade < 0 ? undefined : (cells[grade] ?? ''),
    });
  });
  return rows;
}

/** `query document`, `query document grade`, SMART's `query document 0 0`, or TREC's `query 0 document grade`. */
function plainRows(text: string): Row[] {
  const lines = text
    .split('\n')
    .map((line, at) => ({ place: `Line ${at + 1}`, line, fields: line.match(/[^\s,;"]+/g) ?? [] }))
    .filter(({ fields }) => fields.length > 0 && !fields[0]?.startsWith('#'));
  const width = lines[lines.length >> 1]?.fields.length;
  const odd = lines.find(({ fields }) => fields.length !== width || width < 2 || width > 4);
  if (odd) {
    throw new InputError(
      `${odd.place}: ${quoted(odd.line)} is not a judgement like the others. Write "query document" or ` +
        '"query 0 document grade" on every line, or start the file with the header "query,document,relevance".',
    );
  }
  const isSmart = width === 4 && lines.every(({ fields }) => Number(fields[2]) === 0 && Number(fields[3]) === 0);
  const isTrec = width === 4 && !isSmart;
  const stray = isTrec && lines.find(({ fields }) => fields[1] !== lines[0].fields[1]);
  if (stray) {
    throw new InputError(
      `${stray.place}: ${quoted(stray.line)} is neither "query 0 document grade" nor "query document 0 0".`,
    );
  }
  return lines.map(({ place, fields }) => ({
    place,
    query: cleanId(fields[0]),
    document: cleanId(fields[isTrec ? 2 : 1]),
    grade: isSmart ? undefined : fields[isTrec ? 3 : 2],
  }));
}

/** A grade above 0 is relevant. */
export function parseJudgements(text: string): Judgements {
  const judgements = new Map<string, Set<string>>();
  for (const row of tableRows(text) ?? plainRows(text)) {
    if (!row.query || !row.document) throw new InputError(`${row.place}: a judgement needs a query and a document.`);
    const relevant = judgements.get(row.query) ?? new Set();
    judgements.set(row.query, isRelevant(row) ? relevant.add(row.document) : relevant);
  }
  if (![...judgements.values()].some(({ size }) => size > 0)) throw new InputError('No document is judged relevant.');
  return judgements;
}

export const readJudgements = (bytes: Uint8Array): Judgements => parseJudgements(fileText(bytes));
