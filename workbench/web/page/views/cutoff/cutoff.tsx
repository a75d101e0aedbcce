import type { JSX } from 'preact';
import { stopsAround } from '../../../engine/stops.ts';
import { Awaited } from '../../parts/awaited.tsx';
import { Exhibit } from '../../parts/exhibit.tsx';
import { useAnswer, useRoom } from '../../room-state.ts';
import { numberSetting } from '../../settings.ts';
import { showCutoff, useWords } from '../../words.ts';
import { Pass } from './pass.tsx';
import { CutoffSlider } from './slider.tsx';

export function CutoffView(): JSX.Element {
  const t = useWords();
  const { job, cutoff: own, holding } = useRoom();
  // An address may name a cutoff between two stops of the slider, with as many decimals as a card holds.
  const isInRange = (value: number): boolean =>
    value >= stopsAround(own)[0] && value <= 1 && Number(value.toFixed(4)) === value;
  const [cutoff, setCutoff] = numberSetting('cutoff', Math.min(1, own), isInRange);
  const landscape = useAnswer('survey', job);
  const pass = useAnswer('pass', job, cutoff);
  const stop = (value: number): JSX.Element => (
    <button type="button" class="link" onClick={() => setCutoff(value)}>
      {showCutoff(value, t)}
    </button>
  );
  const atTheBreak = (
    <>
      {stop(0.7)}
      {t(', then ', ', puis ')}
      {stop(0.75)}
      {holding.origin.kind === 'reconstruction'
        ? t('. The thesis found a sharp break between them. ', '. Le mémoire y relève une cassure nette. ')
        : t('. There is a sharp break between them. ', '. Il y a entre les deux une cassure nette. ')}
      {t(
        'When a keyword used once shares its book with one used twice, their cosine is 1/√2, and all such links give way together.',
        'Quand un mot-clé employé une fois partage son livre avec un autre employé deux fois, leur cosinus vaut 1/√2, et toutes ces liaisons cèdent ensemble.',
      )}
    </>
  );
  const anywhere = t(
    'finding a keyword, then raise the cutoff until it stands alone.',
    'de chercher un mot-clé, puis montez le seuil jusqu’à l’isoler.',
  );
  return (
    <Exhibit
      title={t('The cutoff', 'Le seuil')}
      about={t(
        'Two keywords are linked when they describe nearly the same books: when their cosine reaches the cutoff. Move it, and COSINE, CONNEX and CLIMAX run again, always mended.',
        'Deux mots-clés sont liés quand ils décrivent à peu près les mêmes livres : quand leur cosinus atteint le seuil. Déplacez-le : COSINE, CONNEX et CLIMAX tournent à nouveau, toujours corrigés.',
      )}
      hint={landscape.value && (landscape.value.hasBreak ? atTheBreak : anywhere)}
      terms={['cosine', 'class', 'component', 'mended']}
    >
      <Awaited answer={landscape}>
        {(whole) => (
          <>
            <CutoffSlider landscape={whole} cutoff={cutoff} onChange={setCutoff} />
            <Awaited answer={pass}>{(value) => <Pass pass={value} points={whole.points} />}</Awaited>
          </>
        )}
      </Awaited>
    </Exhibit>
  );
}
