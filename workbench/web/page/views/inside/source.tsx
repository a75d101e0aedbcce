import type { JSX } from 'preact';
import type { SourceFile } from '../../../embedded.ts';
import { Exhibit } from '../../parts/exhibit.tsx';
import { Scroller } from '../../parts/scroller.tsx';
import { embedded } from '../../read-embedded.ts';
import { useKept } from '../../room-state.ts';
import { type Pair, useWords } from '../../words.ts';

const GROUP_NAMES: Record<SourceFile['group'], Pair> = {
  aster: ['ASTER', 'ASTER'],
  search: ['SEARCH', 'SEARCH'],
  both: ['Both programs', 'Les deux programmes'],
  assembler: ['Assembler', 'Assembleur'],
};

/** The port ends each statement with its lines in the printed listing, or with the tag of a defect. */
const LISTING_LINES = /\s*\/\/ (D?\d+(?:(?:-|, )D?\d+)*)$/;
const IMPORTS = /^import [^;]*;\n/gm;
const COMMENT = /^\s*(\/\/|\/?\*)/;
const TOKENS =
  /('[^']*'|"[^"]*")|\b(break|case|const|continue|do|else|export|for|function|if|import|let|return|switch|throw|while)\b/;

function Code({ text }: { readonly text: string }): JSX.Element {
  if (COMMENT.test(text)) return <i>{text}</i>;
  // The split gives plain text, a string and a keyword in turn.
  return (
    <>
      {text
        .split(TOKENS)
        .map((piece, index) => piece && [piece, <q key={index}>{piece}</q>, <b key={index}>{piece}</b>][index % 3])}
    </>
  );
}

export function SourceView(): JSX.Element {
  const t = useWords();
  const sources = embedded('sources');
  const [routine, setRoutine] = useKept('source', () => 'BSTRA');
  const [{ path, text }] = sources.filter((source) => source.routine === routine);
  return (
    <Exhibit
      title={t('The routines', 'Les routines')}
      about={t(
        'This is the TypeScript that runs in this page. It has one statement for each of the FORTRAN’s, in the same order and with the same names. The margin gives its line in the thesis’s listing, or the defect that it mends.',
        'Voici le TypeScript qui tourne dans cette page. Il a une instruction pour chacune de celles du FORTRAN, dans le même ordre et sous les mêmes noms. La marge donne sa ligne dans le listage du mémoire, ou le défaut qu’elle corrige. Les commentaires sont en anglais.',
      )}
      hint={t('FGQ, where line 11 is all of defect D7.', 'FGQ, où la ligne 11 fait tout le défaut D7.')}
    >
      <div class="toolbar">
        <label class="field">
          <span>Routine</span>
          <select value={routine} onChange={({ currentTarget }) => setRoutine(currentTarget.value)}>
            {Object.entries(GROUP_NAMES).map(([group, name]) => (
              <optgroup key={group} label={t(...name)}>
                {sources
                  .filter((source) => source.group === group)
                  .map((source) => (
                    <option key={source.routine}>{source.routine}</option>
                  ))}
              </optgroup>
            ))}
          </select>
        </label>
        <code class="quiet">{path}</code>
      </div>
      <Scroller name={path} class="panel">
        <table class="source" lang="en" translate={false}>
          <tbody>
            {text
              .replace(IMPORTS, '')
              .trim()
              .split('\n')
              .map((line, index) => {
                const margin = LISTING_LINES.exec(line)?.[1];
                return (
                  <tr key={index} class={margin?.includes('D') ? 'defect' : undefined}>
                    <th>{margin}</th>
                    <td>
                      <Code text={line.replace(LISTING_LINES, '')} />
                    </td>
                  </tr>
                );
              })}
          </tbody>
        </table>
      </Scroller>
    </Exhibit>
  );
}
