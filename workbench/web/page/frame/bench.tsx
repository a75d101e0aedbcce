/** What is on the machine, and the ways to put something else there. */
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import {
  BUILT_IN,
  builtInHolding,
  catalogueHolding,
  deckHolding,
  type Holding,
  idOf,
  isDeck,
  nameOf,
  type Reading,
} from '../holdings.ts';
import { Choice, FileButton } from '../parts/fields.tsx';
import { Message } from '../parts/message.tsx';
import type { Shown } from '../room-state.ts';
import type { MachineState } from '../use-machine.ts';
import { useWords } from '../words.ts';
import { ReadingForm } from './reading-form.tsx';

/** A file may be dropped anywhere on the page. Returns whether one is being held over it. */
function useDrop(onFiles: (files: File[]) => void): boolean {
  const [hovering, setHovering] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const listen = (type: 'dragover' | 'dragleave' | 'drop', act: (event: DragEvent) => void): void =>
      addEventListener(
        type,
        (event) => {
          if (!event.dataTransfer?.types.includes('Files')) return;
          event.preventDefault();
          act(event);
        },
        listening,
      );
    listen('dragover', () => setHovering(true));
    listen('dragleave', ({ relatedTarget }) => setHovering(relatedTarget !== null));
    listen('drop', ({ dataTransfer }) => {
      setHovering(false);
      if (dataTransfer?.files.length) onFiles([...dataTransfer.files]);
    });
    return () => listening.abort();
  }, [onFiles]);
  return hovering;
}

function Provenance({ shown: { holding, titles, keywords } }: { readonly shown: Shown }): JSX.Element {
  const t = useWords();
  return (
    <p class="provenance">
      {t.count(titles.length, 'document', 'document')}, {t.count(keywords.length, 'keyword', 'mot-clé')}.{' '}
      {holding.origin.kind === 'reconstruction' &&
        t(
          'A reconstruction: the thesis prints only statistics of its collections. This one was fitted to them, and what the thesis does not name is a placeholder.',
          'Une reconstitution : le mémoire ne donne que des statistiques de ses collections. Celle-ci y a été ajustée, et ce qu’il ne nomme pas s’appelle PLACEHOLDER.',
        )}
      {holding.catalogue?.notes.map((note) => (
        <Message key={note} text={note} />
      ))}
    </p>
  );
}

export function Bench({ machine }: { readonly machine: MachineState }): JSX.Element {
  const t = useWords();
  const { shown, shelf, wanted, failure, show, dismissFailure } = machine;
  const [file, setFile] = useState<File>();
  const read = (catalogue: File, reading: Reading): void => {
    setFile(catalogue);
    void show(catalogueHolding(catalogue, reading));
  };
  const open = (files: File[]): void => {
    if (files.every(isDeck)) {
      setFile(undefined);
      void show(deckHolding(files, shown.job));
    } else read(files[0], {});
  };
  const hovering = useDrop(open);
  const alert = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void alert.current?.scrollIntoView({ block: 'nearest' }), [failure]);

  const offered = new Map<string, Pick<Holding, 'origin' | 'edited'>>([
    ...BUILT_IN.map((origin) => [idOf({ origin }), { origin }] as const),
    ...shelf,
  ]);
  const choose = (id: string): void => {
    setFile(undefined);
    void show(shelf.get(id) ?? builtInHolding(BUILT_IN.filter((origin) => idOf({ origin }) === id)[0]));
  };

  return (
    <section class="bench" aria-label={t('The job', 'Le travail')}>
      <div class="controls">
        <label class="inline">
          <span>{t('On the machine', 'Sur la machine')}</span>
          <select
            aria-label={t('On the machine', 'Sur la machine')}
            value={wanted && offered.has(wanted.id) ? wanted.id : idOf(shown.holding)}
            onChange={({ currentTarget }) => choose(currentTarget.value)}
          >
            {Array.from(offered, ([id, holding]) => (
              <option key={id} value={id}>
                {nameOf(holding, t)}
              </option>
            ))}
          </select>
        </label>
        <FileButton label={t('Your catalogue…', 'Votre catalogue…')} onFile={(chosen) => open([chosen])} />
        <span class="quiet drop-hint">{t('or drop it on the page', 'ou déposez-le sur la page')}</span>
        <Choice
          label={t('The programs', 'Les programmes')}
          value={(wanted ?? shown.job).asPrinted}
          options={[
            [false, t('Mended', 'Corrigés')],
            [true, t('As printed', 'Tels quels')],
          ]}
          onChange={(asPrinted) => void show(shown.holding, asPrinted)}
        />
      </div>
      <Provenance shown={shown} />
      {failure && (
        <div ref={alert} class="notice fault" role="alert">
          <p>
            <Message text={failure.message} />
          </p>
          <button type="button" onClick={dismissFailure}>
            {t('Close', 'Fermer')}
          </button>
        </div>
      )}
      {file && (
        <ReadingForm key={file} name={file.name} needed={failure !== undefined} onRead={(how) => read(file, how)} />
      )}
      {hovering && (
        <div class="drop">
          {t(
            'Drop a CSV, TSV or SMART file with titles and keywords, or decks',
            'Déposez un fichier CSV, TSV ou SMART de titres et de mots-clés, ou des paquets',
          )}
        </div>
      )}
    </section>
  );
}
