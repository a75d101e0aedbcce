import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { CutoffPass, Landscape } from '../../../engine/cutoff.ts';
import { Awaited } from '../../parts/awaited.tsx';
import { Exhibit } from '../../parts/exhibit.tsx';
import { Choice } from '../../parts/fields.tsx';
import { Scroller } from '../../parts/scroller.tsx';
import { useAnswer, useKept, useRoom } from '../../room-state.ts';
import { useWords } from '../../words.ts';
import { BitTable, Graph, MOST_DRAWN } from './drawings.tsx';
import { linksOf } from './links.ts';
import { CutoffSlider } from './slider.tsx';

const MOST_LISTED = 1000;
const MOST_NAMED = 30;

type ClassKind = 'cliques' | 'components';

function Pass({ pass, points }: { readonly pass: CutoffPass; readonly points: Landscape['points'] }): JSX.Element {
  const t = useWords();
  const { keywords } = useRoom();
  const [kind, setKind] = useKept<ClassKind>('kind of class', () => 'cliques');
  const [picked, setPicked] = useState<readonly number[]>([]);
  const links = useMemo(() => linksOf(pass.bitTable), [pass]);
  const classes = pass[kind] ?? [];
  // As the cutoff moves, the choice passes to the class that is most like the one picked.
  const likeness = (members: readonly number[]): number =>
    members.filter((keyword) => picked.includes(keyword)).length / (members.length + picked.length);
  const chosen = classes.reduce<readonly number[]>(
    (best, next) => (likeness(next) > (likeness(best) || 0) ? next : best),
    [],
  );
  const figures = [
    [t.number(pass.hundredths / 100, 2), t('cutoff', 'seuil')],
    [t.number(links.length), t('links', 'liaisons')],
    [pass.cliques ? t.number(pass.cliques.length) : '—', t('classes', 'classes')],
    [t.number(pass.components.length), t('components', 'composantes')],
    [t.number(pass.isolated), t('keywords alone', 'mots-clés isolés')],
  ];

  return (
    <>
      <dl class="tally" aria-live="polite">
        {figures.map(([figure, name]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      <div class="cutoff-drawings">
        <figure class="panel">
          <Graph points={points} links={links} chosen={chosen} onPick={(keyword) => setPicked([keyword])} />
          <figcaption>
            {t(
              'The graph. A dot is a keyword, and a line is a link.',
              'Le graphe. Un point est un mot-clé, un trait une liaison.',
            )}{' '}
            {links.length > MOST_DRAWN &&
              t(
                `Only the first ${t.number(MOST_DRAWN)} are drawn.`,
                `Seules les ${t.number(MOST_DRAWN)} premières sont tracées.`,
              )}
          </figcaption>
        </figure>
        <figure class="panel">
          <BitTable links={links} chosen={chosen} />
          <figcaption>
            {t(
              'The bit table, as COSINE left it in storage: a row and a column for each keyword, and one bit for each link.',
              'La table de bits, telle que COSINE l’a laissée en mémoire : une ligne et une colonne par mot-clé, un bit par liaison.',
            )}
          </figcaption>
        </figure>
      </div>
      <div class="toolbar">
        <Choice
          label={t('Kind of class', 'Sorte de classe')}
          value={kind}
          options={[
            ['cliques', t('Classes', 'Classes')],
            ['components', t('Components', 'Composantes')],
          ]}
          onChange={setKind}
        />
        <span class="quiet">
          {kind === 'cliques'
            ? t(
                'Cliques: every keyword is linked to every other.',
                'Des cliques : chaque mot-clé est lié à tous les autres.',
              )
            : t(
                'A chain of links joins any two keywords.',
                'Une chaîne de liaisons joint deux mots-clés quelconques.',
              )}{' '}
          {t('Choose one to see it above.', 'Choisissez-en une pour la voir ci-dessus.')}
        </span>
      </div>
      {kind === 'cliques' && !pass.byClimax && (
        <p class="notice">
          {pass.cliques
            ? t(
                'CLIMAX would take too long at this cutoff. These are the same classes, found by Bron and Kerbosch’s method.',
                'CLIMAX serait trop long à ce seuil. Ce sont les mêmes classes, trouvées par la méthode de Bron et Kerbosch.',
              )
            : t(
                'There are more classes than CLIMAX can count.',
                'Il y a plus de classes que CLIMAX n’en sait compter.',
              )}
        </p>
      )}
      <Scroller name={t('The classes', 'Les classes')} class="panel classes" follow={chosen}>
        <ol>
          {classes.slice(0, MOST_LISTED).map((members, index) => (
            <li key={index} aria-current={members === chosen}>
              <button type="button" class="link" onClick={() => setPicked(members === chosen ? [] : members)}>
                {members
                  .slice(0, MOST_NAMED)
                  .map((keyword) => keywords[keyword])
                  .join(' · ')}
                {members.length > MOST_NAMED && ` … (${t.count(members.length, 'keyword', 'mot-clé')})`}
              </button>
            </li>
          ))}
        </ol>
        {classes.length === 0 && <p class="quiet">{t('None at this cutoff.', 'Aucune à ce seuil.')}</p>}
        {classes.length > MOST_LISTED && (
          <p class="quiet">
            {t(
              `And ${t.number(classes.length - MOST_LISTED)} more.`,
              `Et ${t.number(classes.length - MOST_LISTED)} autres.`,
            )}
          </p>
        )}
      </Scroller>
    </>
  );
}

export function CutoffView(): JSX.Element {
  const t = useWords();
  const { job, cutoff } = useRoom();
  const [hundredths, setHundredths] = useKept('cutoff', () => Math.min(100, Math.round(100 * cutoff)));
  const landscape = useAnswer('survey', job);
  const pass = useAnswer('pass', job, hundredths);
  const stop = (value: number): JSX.Element => (
    <button type="button" class="link" onClick={() => setHundredths(value)}>
      {t.number(value / 100, 2)}
    </button>
  );
  return (
    <Exhibit
      title={t('The cutoff', 'Le seuil')}
      about={t(
        'Two keywords are linked when they describe nearly the same books: when their cosine reaches the cutoff. Move it, and COSINE, CONNEX and CLIMAX run again, always mended.',
        'Deux mots-clés sont liés quand ils décrivent à peu près les mêmes livres : quand leur cosinus atteint le seuil. Déplacez-le : COSINE, CONNEX et CLIMAX tournent à nouveau, toujours corrigés.',
      )}
      hint={
        <>
          {stop(70)}
          {t(', then ', ', puis ')}
          {stop(75)}
          {t(
            '. The thesis found a sharp break between them. When a keyword used once shares its book with one used twice, their cosine is 1/√2, and all such links give way together.',
            '. Le mémoire y relève une cassure nette. Quand un mot-clé employé une fois partage son livre avec un autre employé deux fois, leur cosinus vaut 1/√2, et toutes ces liaisons cèdent ensemble.',
          )}
        </>
      }
    >
      <Awaited answer={landscape}>
        {({ points, profile }) => (
          <>
            <CutoffSlider profile={profile} hundredths={hundredths} onChange={setHundredths} />
            <Awaited answer={pass}>{(value) => <Pass pass={value} points={points} />}</Awaited>
          </>
        )}
      </Awaited>
    </Exhibit>
  );
}
