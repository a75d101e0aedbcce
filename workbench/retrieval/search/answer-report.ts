import { counted } from '../../catalogue/spelling.ts';
import { toCsv } from '../../report/csv.ts';
import { columns } from '../../thesaurus/export/view.ts';
import type { RankedAnswer, WeightedTerm } from './ask.ts';

const MOST_TERMS = 30;
const MOST_MATCHES = 8;

const shortened = (term: string): string => (term.length > 60 ? `${term.slice(0, 59)}…` : term);

function termsText({ asked, ignored, terms, transform }: RankedAnswer): string {
  const byClasses = transform === 'classes';
  const reason = ({ because }: WeightedTerm): string =>
    because.length === 0 ? 'asked' : `${byClasses ? 'holds' : 'shares a class with'} ${because.join('; ')}`;
  const rows = terms
    .slice(0, MOST_TERMS)
    .map((term) => [String(+term.weight.toFixed(2)), shortened(term.term), reason(term)]);
  const kept = new Set(terms.flatMap(({ term, because }) => (byClasses ? because : [term])));
  const dropped = asked.filter((keyword) => !kept.has(keyword));
  const remarks = [
    terms.length > MOST_TERMS && `… and ${terms.length - MOST_TERMS} more, which --format json lists.\n`,
    terms.every(({ because }) => because.length === 0) && 'Nothing was added.\n',
    dropped.length > 0 && `This weighting leaves out ${dropped.join('; ')}.\n`,
    ignored.length > 0 && `No document holds ${ignored.join('; ')}.\n`,
  ];
  return columns([['Weight', 'Searched for', 'Why'], ...rows], [1, 2]) + remarks.filter(Boolean).join('');
}

function matchesText(matches: readonly string[]): string {
  const shown = matches.slice(0, MOST_MATCHES).map(shortened).join('; ');
  return matches.length > MOST_MATCHES ? `${shown}; …` : shown || 'listed with its cluster';
}

export function rankedAnswerText(answer: RankedAnswer): string {
  const { documents, found, compared } = answer;
  const rows = documents.map(({ id, title, score, matches }, at) => [
    String(at + 1),
    score.toFixed(3),
    id,
    `${title}  [${matchesText(matches)}]`,
  ]);
  const profiles = compared.profiles > 0 ? ` and ${counted(compared.profiles, 'profile')}` : '';
  return [
    termsText(answer),
    ...(rows.length > 0 ? [columns([['Rank', 'Score', 'Id', 'Title  [matches]'], ...rows], [3])] : []),
    `Found ${counted(found, 'document')}${found > documents.length ? ' (--top 0 lists all)' : ''}. ` +
      `Compared the question with ${counted(compared.documents, 'document')}${profiles}.\n`,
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
