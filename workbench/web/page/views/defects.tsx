import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ALL_DEFECTS, DEFECTS, type Defect } from '../../../../fortran-port/defects.ts';
import type { ComparedLine, Passage } from '../../engine/differences.ts';
import { Awaited } from '../parts/awaited.tsx';
import { Exhibit } from '../parts/exhibit.tsx';
import { Scroller } from '../parts/scroller.tsx';
import { useAnswer, useRoom } from '../room-state.ts';
import { goTo } from '../route.ts';
import { useWords } from '../words.ts';

const EFFECTS_IN_FRENCH: Record<Defect, string> = {
  D1: 'les titres sont imprimés sans leurs mots-clés, et NFICH2 n’est jamais écrit',
  D2: 'des restes du calcul de la matrice passent dans la table de bits et dans les marques de CONNEX',
  D3: 'la taille moyenne se cumule d’un seuil au suivant',
  D4: 'les mots-clés isolés écrasent une classe enregistrée, même quand rien ne doit l’être',
  D5: 'le thésaurus est réputé avoir 46 classes, quoi qu’ASTER ait trouvé',
  D6: 'un document sans mot-clé est à la distance 10 sur 20 de tous les autres',
  D7: 'F est divisé par un de plus que le nombre de mots-clés demandés',
};

const LINES_AT_A_TIME = 400;
const SIGNS: Record<ComparedLine['side'], string> = { both: '', printed: '−', mended: '+' };

function Passages({ passages }: { readonly passages: readonly Passage[] }): JSX.Element {
  const t = useWords();
  const [limit, setLimit] = useState(LINES_AT_A_TIME);
  let left = limit;
  const shown = passages.flatMap(({ line, lines }) => {
    const kept = lines.slice(0, Math.max(0, left));
    left -= lines.length;
    return kept.length > 0 ? [{ line, lines: kept }] : [];
  });
  return (
    <>
      <Scroller name={t('The lines that differ', 'Les lignes qui diffèrent')} class="panel">
        <table class="comparison">
          {shown.map(({ line, lines }) => (
            <tbody key={line}>
              <tr>
                <th colSpan={3}>{t(`From line ${t.number(line)}`, `À partir de la ligne ${t.number(line)}`)}</th>
              </tr>
              {lines.map(({ text, side, defect }, index) => (
                <tr key={index} class={side}>
                  <td>
                    {defect && <abbr title={t(DEFECTS[defect].effect, EFFECTS_IN_FRENCH[defect])}>{defect}</abbr>}
                  </td>
                  <td>{SIGNS[side]}</td>
                  <td>{text}</td>
                </tr>
              ))}
            </tbody>
          ))}
        </table>
      </Scroller>
      {left < 0 && (
        <div class="toolbar">
          <button type="button" onClick={() => setLimit(2 * limit)}>
            {t('Show more lines', 'Montrer plus de lignes')}
          </button>
          <span class="quiet">{t(`${t.number(-left)} are left.`, `Il en reste ${t.number(-left)}.`)}</span>
        </div>
      )}
    </>
  );
}

function Comparison({ passages }: { readonly passages: readonly Passage[] }): JSX.Element {
  const t = useWords();
  const [only, setOnly] = useState<Defect>();
  const blamed = passages.flatMap(({ lines }) => lines.map(({ defect }) => defect));
  const chosen = passages.filter(({ lines }) => !only || lines.some(({ defect }) => defect === only));
  return (
    <>
      <ul class="defects panel">
        {ALL_DEFECTS.map((defect) => {
          const count = blamed.filter((other) => other === defect).length;
          const effect = t(DEFECTS[defect].effect, EFFECTS_IN_FRENCH[defect]);
          return (
            <li key={defect}>
              <button
                type="button"
                disabled={count === 0}
                aria-pressed={defect === only}
                onClick={() => setOnly(defect === only ? undefined : defect)}
              >
                <b>{defect}</b>
                <span>
                  {effect[0].toUpperCase() + effect.slice(1)}. <small>{DEFECTS[defect].routines.join(', ')}</small>
                </span>
                <span class="figure">{count > 0 ? t.count(count, 'line', 'ligne') : t('none here', 'rien ici')}</span>
              </button>
            </li>
          );
        })}
      </ul>
      <p class="legend">
        <span class="printed">− {t('only as printed', 'seulement tels qu’imprimés')}</span>
        <span class="mended">+ {t('only when mended', 'seulement une fois corrigés')}</span>
        <span class="quiet">{t('CHRONO’s times are left out.', 'Les temps de CHRONO sont omis.')}</span>
      </p>
      <Passages key={only} passages={chosen} />
    </>
  );
}

export function DefectsView(): JSX.Element {
  const t = useWords();
  const { holding, show } = useRoom();
  const answer = useAnswer('differences', holding.decks);
  const readAsPrinted = async (): Promise<void> => {
    if (await show(holding, true)) goTo('listing');
  };
  return (
    <Exhibit
      title={t('As printed', 'Tels qu’imprimés')}
      about={t(
        'The programs printed in the thesis have seven defects that can change a result; D6 and D7 could be the scan’s. Here they are mended one after the other, and each line that differs is put down to the mend that changed it.',
        'Les programmes imprimés dans le mémoire ont sept défauts qui peuvent changer un résultat ; D6 et D7 viennent peut-être de la numérisation. Ils sont ici corrigés l’un après l’autre, et chaque ligne qui diffère est imputée à la correction qui l’a changée.',
      )}
      hint={
        <>
          {t('one defect at a time, or ', 'un défaut à la fois, ou ')}
          <button type="button" class="link" onClick={readAsPrinted}>
            {t('the whole listing as printed', 'tout le listage sans correction')}
          </button>
          .
        </>
      }
    >
      <Awaited answer={answer}>{(passages) => <Comparison passages={passages} />}</Awaited>
    </Exhibit>
  );
}
