import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Verdict, Visit, Walk } from '../../../engine/question.ts';
import { Scroller } from '../../parts/scroller.tsx';
import { Stepper, useStep } from '../../parts/stepper.tsx';
import { useRoom } from '../../room-state.ts';
import { type Pair, useWords } from '../../words.ts';
import { Tree } from './tree.tsx';

const VERDICTS: Record<Verdict, Pair> = {
  dropped: ['dropped', 'écarté'],
  opened: ['opened', 'ouvert'],
  listed: ['listed', 'imprimé'],
};

const OVERVIEW = -1;
const DEEPEST_INDENT = 12;

function Documents({ walk }: { readonly walk: Walk }): JSX.Element {
  const t = useWords();
  const { titles } = useRoom();
  return (
    <Scroller name={t('The answer', 'La réponse')} class="panel rows">
      <table class="found">
        <thead>
          <tr>
            <th colSpan={2}>{t.count(walk.documents.length, 'document', 'document')}</th>
            <th class="figure">{t('Correlation', 'Corrélation')}</th>
          </tr>
        </thead>
        <tbody>
          {walk.documents.map(({ document, correlation }) => (
            <tr key={document}>
              <td class="figure quiet">{document + 1}</td>
              <td>{titles[document]}</td>
              <td class="figure">{t.number(correlation, 3)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

export function WalkDisplay({ walk }: { readonly walk: Walk }): JSX.Element {
  const t = useWords();
  const { keywords, titles } = useRoom();
  const { nodes, visits, added } = walk;
  const [step, setStep] = useStep(walk, OVERVIEW);
  const sizeOf = (node: number): number => nodes[node - 1].last + 1 - nodes[node - 1].first;
  const nameOf = (node: number): string =>
    node <= titles.length
      ? `Document ${node}`
      : `${t('Node', 'Nœud')} ${node} (${t.count(sizeOf(node), 'document', 'document')})`;
  const reasonOf = ({ node, verdict }: Visit): string => {
    if (verdict === 'dropped') return t('F is under X, so it is dropped.', 'F est sous X : il est écarté.');
    if (verdict === 'opened')
      return t(
        'F reaches X and G is under Y, so its sons come next.',
        'F atteint X et G reste sous Y : on passe à ses fils.',
      );
    return node <= titles.length
      ? t('F reaches X, so it is listed.', 'F atteint X : il est imprimé.')
      : t(
          'F reaches X and G reaches Y, so it is listed whole.',
          'F atteint X et G atteint Y : il est imprimé en entier.',
        );
  };
  const cells = useMemo(
    () =>
      visits.map(({ node, f, g, verdict }, index) => (
        <>
          <td style={{ '--depth': Math.min(DEEPEST_INDENT, nodes[node - 1].depth - 1) }}>
            <button type="button" class="link" tabIndex={-1} onClick={() => setStep(index)}>
              {nameOf(node)}
            </button>
          </td>
          <td class="figure">{t.number(f, 2)}</td>
          <td class="figure">{t.number(g, 3)}</td>
          <td class="verdict">{t(...VERDICTS[verdict])}</td>
        </>
      )),
    [walk, t],
  );
  const documents = useMemo(() => <Documents walk={walk} />, [walk]);
  const visit = step === OVERVIEW ? undefined : visits[step];
  const found = t.count(walk.documents.length, 'document', 'document');
  const overview = t(
    `BSTRA examined ${visits.length} of the ${nodes.length} nodes, and listed ${found}. Step through to follow it.`,
    `BSTRA a examiné ${visits.length} des ${nodes.length} nœuds, et imprimé ${found}. Avancez pour le suivre.`,
  );

  return (
    <>
      {added.length > 0 && (
        <p class="added">
          {t('The thesaurus adds:', 'Le thésaurus ajoute :')}{' '}
          <b>{added.map((keyword) => keywords[keyword]).join(' · ')}</b>
        </p>
      )}
      <Tree walk={walk} step={visit && step} />
      <Stepper step={step} count={visits.length} first={OVERVIEW} onStep={setStep} />
      <p class="narration" aria-live="polite">
        {visit ? (
          <>
            <b>{nameOf(visit.node)}</b>
            {t(': ', ' : ')}F = {t.number(visit.f, 2)}, G = {t.number(visit.g, 3)}. {reasonOf(visit)}
          </>
        ) : (
          overview
        )}
      </p>
      <div class="pair">
        <Scroller name={t('The nodes examined', 'Les nœuds examinés')} class="panel rows" follow={visit}>
          <table class="visits">
            <thead>
              <tr>
                <th>{t('Examined', 'Examiné')}</th>
                <th class="figure">F</th>
                <th class="figure">G</th>
                <th>Verdict</th>
              </tr>
            </thead>
            <tbody>
              {visits.map(({ node, verdict }, index) => (
                <tr key={node} class={verdict} aria-current={index === step}>
                  {cells[index]}
                </tr>
              ))}
            </tbody>
          </table>
        </Scroller>
        {documents}
      </div>
    </>
  );
}
