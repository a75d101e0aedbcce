import { counted } from '../catalogue/spelling.ts';
import { toCsv } from '../common/csv.ts';
import { alignColumns } from './align.ts';
import type { RankedAnswer } from './ask.ts';

const MOST_TERMS = 30;

function termLines({ asked, terms }: RankedAnswer): string[] {
  const reason = (term: string, because: readonly string[]): string => {
    if (because.length === 0 || (because.length === 1 && term === `{${because[0]}}`)) return 'asked';
    return `${term.startsWith('{') ? 'holds' : 'shares a class with'} ${because.join('; ')}`;
  };
  const rows = terms.map(({ term, weight, because }) => [String(+weight.toFixed(2)), term, reason(term, because)]);
  const lines = alignColumns([['Weight', 'Searched for', 'Why'], ...rows.slice(0, MOST_TERMS)], 'rll');
  if (rows.length > MOST_TERMS) lines.push(`… and ${rows.length - MOST_TERMS} more, which --format json lists.`);
  const kept = new Set(terms.flatMap(({ term, because }) => (term.startsWith('{') ? [term, ...because] : [term])));
  const dropped = asked.filter((keyword) => !kept.has(keyword));
  if (dropped.length > 0) lines.push(`This weighting leaves out ${dropped.join('; ')}.`);
  else if (rows.every((row) => row[2] === 'asked')) lines.push('Nothing was added.');
  return lines;
}

export function rankedAnswerText(answer: RankedAnswer): string {
  const { documents, found, compared, ignored } = answer;
  const rows = documents.map(({ id, title, score, matches }, at) => [
    String(at + 1),
    score.toFixed(3),
    id,
    `${title}  [${matches.join('; ') || 'listed with its cluster'}]`,
  ]);
  const profiles = compared.profiles > 0 ? ` and ${counted(compared.profiles, 'profile')}` : '';
  return [
    ...termLines(answer),
    ...(ignored.length > 0 ? [`No document holds ${ignored.join('; ')}.`] : []),
    '',
    ...(rows.length > 0 ? [...alignColumns([['Rank', 'Score', 'Id', 'Title  [matches]'], ...rows], 'rrrl'), ''] : []),
    `Found ${counted(found, 'document')}${found > documents.length ? ' (--top 0 lists all)' : ''}. ` +
      `Compared the question with ${counted(compared.documents, 'document')}${profiles}.`,
    '',
  ].join('\n');
}

export function rankedAnswerCsv({ documents }: RankedAnswer): string {
  const rows = documents.map(({ id, title, score, matches }, at) => [
    at + 1,
    +score.toFixed(6),
    id,
    title,
    matches.join('; '),
  ]);
  return toCsv([['rank', 'score', 'id', 'title', 'matches'], ...rows]);
}
