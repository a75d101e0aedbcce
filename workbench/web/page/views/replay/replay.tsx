import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { summarise, verdictMeanings, verdicts } from '../../../../study/replay/ledger.ts';
import type { StudyFigure } from '../../../../study/replay/views/figures.ts';
import type { ReplayPart } from '../../../embedded.ts';
import { figureInFrench, figureTextInFrench } from '../../french/figures.ts';
import { Exhibit } from '../../parts/exhibit.tsx';
import { Choice } from '../../parts/fields.tsx';
import { Message } from '../../parts/message.tsx';
import { Scroller } from '../../parts/scroller.tsx';
import { embedded } from '../../read-embedded.ts';
import { useKept } from '../../room-state.ts';
import { useWords } from '../../words.ts';
import { Claims } from './claims.tsx';
import { partTitle, VERDICTS_IN_FRENCH, verdictName } from './words.ts';

function LedgerPart({ part }: { readonly part: ReplayPart }): JSX.Element {
  const t = useWords();
  const [open, setOpen] = useState(false);
  const { printed } = summarise(part.claims);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <span>{partTitle(part, t)}</span>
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
  const t = useWords();
  const { summary, parts } = embedded('replay');
  return (
    <>
      <dl class="verdicts">
        {verdicts.map((verdict) => (
          <div key={verdict} class={verdict}>
            <dt>
              <b>{t.number(summary.printed[verdict])}</b> {verdictName(verdict, t, summary.printed[verdict])}
            </dt>
            <dd>{t(verdictMeanings[verdict], VERDICTS_IN_FRENCH[verdict][1])}</dd>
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
  const t = useWords();
  const name = t(title, figureTextInFrench(title));
  const drawing = t.language === 'fr' ? figureInFrench(svg) : svg;
  return (
    <figure class="panel plate">
      <Scroller name={name}>
        <img src={`data:image/svg+xml,${encodeURIComponent(drawing)}`} alt={name} />
      </Scroller>
      <figcaption class="quiet">{t(caption, figureTextInFrench(caption))}</figcaption>
    </figure>
  );
}

export function ReplayView(): JSX.Element {
  const t = useWords();
  const { notice, summary, figures } = embedded('replay');
  const [showsFigures, setShowsFigures] = useKept('figures', () => false);
  const claims = t.number(summary.claims);
  return (
    <Exhibit
      title={t('The experiments, replayed', 'Les expériences, rejouées')}
      about={t(
        `The ledger sets ${claims} numbers that the thesis prints beside what the programs give today. It was computed when this page was built, whatever is on the machine now. The figures redraw the plots that the scan of the thesis has lost.`,
        `Le registre compare ${claims} nombres imprimés dans le mémoire à ce que donnent aujourd’hui les programmes. Il a été calculé à la fabrication de cette page, quoi qu’il y ait sur la machine. Les figures redessinent les graphiques perdus à la numérisation. Le détail du registre est en anglais.`,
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
      <p class="notice">
        <Message text={notice} />
      </p>
      {showsFigures ? figures.map((figure) => <Plate key={figure.id} figure={figure} />) : <WholeLedger />}
    </Exhibit>
  );
}
