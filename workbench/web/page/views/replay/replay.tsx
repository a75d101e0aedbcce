import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { wordsIn } from '../../../../core/words.ts';
import { verdicts } from '../../../../study/replay/ledger.ts';
import type { StudyFigure } from '../../../../study/replay/views/figures.ts';
import type { PartView } from '../../../../study/replay/views/present.ts';
import { verdictName } from '../../../../study/replay/views/values.ts';
import { Exhibit } from '../../parts/exhibit.tsx';
import { Choice } from '../../parts/fields.tsx';
import { Scroller } from '../../parts/scroller.tsx';
import { embedded } from '../../read-embedded.ts';
import { useKept } from '../../room-state.ts';
import { useWords } from '../../words.ts';
import { Claims } from './claims.tsx';

function LedgerPart({ part }: { readonly part: PartView }): JSX.Element {
  const t = wordsIn(useWords().language);
  const [open, setOpen] = useState(false);
  const printed = part.counts;
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <span>{part.title}</span>
        <span class="shares">
          {verdicts
            .filter((verdict) => printed[verdict] > 0)
            .map((verdict) => (
              <span
                key={verdict}
                class={verdict}
                style={{ flexGrow: printed[verdict] }}
                title={verdictName(verdict, t)}
              >
                {printed[verdict]}
                <span class="unseen"> {verdictName(verdict, t)}</span>
              </span>
            ))}
        </span>
      </summary>
      {open && (
        <div class="ledger-part">
          <Claims part={part} />
        </div>
      )}
    </details>
  );
}

function WholeLedger(): JSX.Element {
  const t = wordsIn(useWords().language);
  const { verdicts: tally, parts } = embedded('replay')[t.language];
  return (
    <>
      <dl class="verdicts">
        {tally.map(({ verdict, count, meaning }) => (
          <div key={verdict} class={verdict}>
            <dt>
              <b>{t.number(count)}</b> {verdictName(verdict, t, count)}
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
      <div class="panel ledger">
        {parts.map((part) => (
          <LedgerPart key={part.name} part={part} />
        ))}
      </div>
    </>
  );
}

function Plate({ figure: { title, caption, svg } }: { readonly figure: StudyFigure }): JSX.Element {
  return (
    <figure class="panel plate">
      <Scroller name={title}>
        <img src={`data:image/svg+xml,${encodeURIComponent(svg)}`} alt={title} />
      </Scroller>
      <figcaption class="quiet">{caption}</figcaption>
    </figure>
  );
}

export function ReplayView(): JSX.Element {
  const t = wordsIn(useWords().language);
  const { notice, verdicts: tally, figures } = embedded('replay')[t.language];
  const [showsFigures, setShowsFigures] = useKept('figures', () => false);
  const claims = t.number(tally.reduce((all, { count }) => all + count, 0));
  return (
    <Exhibit
      title={t('The experiments, replayed', 'Les expériences, rejouées')}
      about={t(
        `The ledger sets ${claims} numbers that the thesis prints beside what the programs give today. It was computed when this page was built, whatever is on the machine now. The figures redraw the plots that the scan of the thesis has lost.`,
        `Le registre compare ${claims} nombres imprimés dans le mémoire à ce que donnent aujourd’hui les programmes. Il a été calculé à la fabrication de cette page, quoi qu’il y ait sur la machine. Les figures redessinent les graphiques perdus à la numérisation.`,
      )}
      hint={t(
        'table V.6, and then the dendrograms, where the thesis and the replay part ways.',
        'le tableau V.6, puis les dendrogrammes, où le mémoire et le calcul se séparent.',
      )}
    >
      <div class="toolbar">
        <Choice
          label={t('Results', 'Résultats')}
          value={showsFigures}
          options={[
            [false, t('The ledger', 'Le registre')],
            [true, t('The figures', 'Les figures')],
          ]}
          onChange={setShowsFigures}
        />
      </div>
      <p class="notice">{notice}</p>
      {showsFigures ? figures.map((figure) => <Plate key={figure.id} figure={figure} />) : <WholeLedger />}
    </Exhibit>
  );
}
