import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { JobSummary, PartRoutine } from '../../engine/job.ts';
import type { Place } from '../../engine/paper.ts';
import { Exhibit } from '../parts/exhibit.tsx';
import { Scroller } from '../parts/scroller.tsx';
import { useRoom } from '../room-state.ts';
import { linkTo } from '../route.ts';
import { saveFile } from '../save-file.ts';
import { type Pair, useWords, type Words } from '../words.ts';

const PART_NAMES: Record<PartRoutine, Pair> = {
  ASTER: ['The keywords', 'Les mots-clés'],
  RWDATA: ['The size of the matrix', 'La taille de la matrice'],
  TITKW: ['The titles', 'Les titres'],
  COSINE: ['Cutoff', 'Seuil'],
  CONNEX: ['components', 'composantes'],
  CLIMAX: ['cliques', 'cliques'],
  SEARCH: ['The heights', 'Les hauteurs'],
  DENDR: ['The dendrogram', 'Le dendrogramme'],
  EXLINK: ['The tree, as pointers', 'L’arbre, en pointeurs'],
  DEQUES: ['The answers', 'Les réponses'],
  EXQUES: ['With the thesaurus, weight', 'Avec le thésaurus, poids'],
};

type Part = JobSummary['parts'][number];

function nameOf(part: Part, parts: readonly Part[], t: Words): string {
  const { routine, setting } = part;
  const isThesaurus = part === parts.find((other) => other.routine === 'COSINE');
  const name = isThesaurus ? t('Thesaurus,', 'Thésaurus,') : t(...PART_NAMES[routine]);
  if (setting === undefined) return name;
  return `${name} ${t.number(setting, routine === 'COSINE' ? 2 : 0)}`;
}

/** A cutoff's components and cliques share its line. */
function inLines(parts: readonly Part[]): Part[][] {
  const lines: Part[][] = [];
  for (const part of parts) {
    if (part.routine === 'CONNEX' || part.routine === 'CLIMAX') lines[lines.length - 1].push(part);
    else lines.push([part]);
  }
  return lines;
}

function Contents({ onJump }: { onJump(place: Place): void }): JSX.Element {
  const t = useWords();
  const { parts } = useRoom();
  const split = parts.findIndex(({ routine }) => routine === 'SEARCH');
  return (
    <nav class="contents" aria-label={t('Parts of the listing', 'Parties du listage')}>
      {Object.entries({ ASTER: parts.slice(0, split), SEARCH: parts.slice(split) }).map(([program, own]) => (
        <div key={program}>
          <h3>{program}</h3>
          <ul>
            {inLines(own).map((line) => (
              <li key={line[0].firstLine}>
                {line.map((part) => (
                  <button key={part.routine} type="button" class="link" onClick={() => onJump(part)}>
                    {nameOf(part, parts, t)}
                  </button>
                ))}
              </li>
            ))}
          </ul>
        </div>
      ))}
    </nav>
  );
}

/** On a narrow screen the contents would push the paper out of sight, so a menu stands in. */
function ContentsMenu({ onJump }: { onJump(place: Place): void }): JSX.Element {
  const t = useWords();
  const { parts } = useRoom();
  return (
    <select
      class="contents-menu"
      aria-label={t('Go to a part', 'Aller à une partie')}
      onChange={({ currentTarget }) => onJump(parts[currentTarget.selectedIndex])}
    >
      {inLines(parts).flatMap((line) =>
        line.map((part) => (
          <option key={part.firstLine}>
            {[...new Set([line[0], part])].map((it) => nameOf(it, parts, t)).join(', ')}
          </option>
        )),
      )}
    </select>
  );
}

function KeywordKey(): JSX.Element | null {
  const t = useWords();
  const key = useRoom().holding.catalogue?.key ?? [];
  if (key.length === 0) return null;
  return (
    <details class="key">
      <summary>
        {t(
          'Keywords that the cards show numbered or transliterated',
          'Mots-clés numérotés ou translittérés sur les cartes',
        )}
      </summary>
      <dl>
        {key.map(({ label, keyword }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{keyword}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}

export function ListingView(): JSX.Element {
  const t = useWords();
  const { sheets, parts, text, job } = useRoom();
  const paper = useRef<HTMLDivElement>(null);
  const [fitted, setFitted] = useState(false);
  const jump = ({ sheet, line }: Place): void => {
    const mark = paper.current?.querySelector<HTMLElement>('.bookmark');
    const top = paper.current?.querySelectorAll('pre')[sheet].offsetTop;
    if (!mark) return;
    mark.style.setProperty('--top', `${top}px`);
    mark.style.setProperty('--line', String(line));
    mark.hidden = false;
    mark.scrollIntoView({ block: 'start', inline: 'start' });
  };
  const printed = useMemo(
    () =>
      sheets.map((sheet, index) => (
        <pre key={index} class="sheet" data-page={index + 1}>
          {sheet}
        </pre>
      )),
    [sheets],
  );

  return (
    <Exhibit
      title={t('The listing', 'Le listage')}
      about={t(
        'ASTER groups the keywords that go together into classes: the thesaurus. SEARCH arranges the books in a tree and answers questions. This is all that they printed.',
        'ASTER réunit en classes les mots-clés qui vont ensemble : le thésaurus. SEARCH range les livres en un arbre et répond aux questions. Voici tout ce qu’ils ont imprimé.',
      )}
      hint={
        <>
          <button
            type="button"
            class="link"
            onClick={() => jump(parts.filter(({ routine }) => routine === 'DENDR')[0])}
          >
            {t('the dendrogram', 'le dendrogramme')}
          </button>
          {t(', drawn in asterisks. Then ', ', tracé en astérisques. Puis ')}
          <a href={linkTo(t.language, 'cutoff')}>{t('move the cutoff', 'déplacez le seuil')}</a>.
        </>
      }
      aside={<Contents onJump={jump} />}
    >
      <div class="toolbar paper-tools">
        <ContentsMenu onJump={jump} />
        <span class="quiet">
          {t.count(sheets.length, 'sheet', 'feuillet')}
          {t(' of 132 columns. CHRONO’s times are estimates.', ' de 132 colonnes. Les temps de CHRONO sont estimés.')}
        </span>
        <button type="button" onClick={() => print()}>
          {t('Print', 'Imprimer')}
        </button>
        <button type="button" onClick={() => saveFile('listing.txt', text)}>
          {t('Save', 'Enregistrer')}
        </button>
      </div>
      {job.asPrinted && (
        <p class="notice">
          {t(
            'The programs ran as printed, with their defects.',
            'Les programmes ont tourné tels qu’imprimés, avec leurs défauts.',
          )}{' '}
          <a href={linkTo(t.language, 'defects')}>
            {t('See the lines that differ.', 'Voir les lignes qui diffèrent.')}
          </a>
        </p>
      )}
      <KeywordKey />
      <button type="button" class="link fit" onClick={() => setFitted(!fitted)}>
        {fitted ? t('Enlarge the print', 'Agrandir le texte') : t('Show the whole width', 'Montrer toute la largeur')}
      </button>
      <Scroller name={t('Fan-fold paper', 'Papier en accordéon')} class={fitted ? 'printer fitted-width' : 'printer'}>
        <div ref={paper} class="paper" lang="fr" translate={false}>
          {printed}
          <div class="bookmark" hidden />
        </div>
      </Scroller>
    </Exhibit>
  );
}
