import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Sheet } from '../../../engine/paper.ts';
import { address } from '../../address.ts';
import { Scroller } from '../../parts/scroller.tsx';
import { useRoom } from '../../room-state.ts';
import { tightened } from '../../tightened.ts';
import { useWords } from '../../words.ts';

/** So much of the paper shows above the marked line, in pixels. */
const HEADROOM = 28;

function inked({ from, text }: Sheet, marked: number, isTight: boolean): ComponentChildren {
  const lines = isTight ? text.split('\n').map(tightened) : text.split('\n');
  const at = marked - from;
  if (at < 0 || at >= lines.length) return lines.join('\n');
  return [
    [...lines.slice(0, at), ''].join('\n'),
    <mark key="mark">{lines[at]}</mark>,
    ['', ...lines.slice(at + 1)].join('\n'),
  ];
}

interface Props {
  readonly line: number;
  /** Counts the jumps, so that one to the line already marked still goes there. */
  readonly jumps: number;
  /** Closes up the lines and wraps them. The dendrogram is a drawing, and keeps its columns. */
  readonly isWrapped: boolean;
}

export function Paper({ line, jumps, isWrapped }: Props): JSX.Element {
  const t = useWords();
  const { sheets, parts } = useRoom();
  const paper = useRef<HTMLDivElement>(null);
  const current = Math.max(
    0,
    sheets.findLastIndex(({ from }) => from <= line),
  );
  useLayoutEffect(() => {
    const pane = paper.current?.parentElement;
    const mark = paper.current?.querySelector('mark') ?? paper.current?.children[current];
    if (!pane || !mark) return;
    pane.scrollTop += mark.getBoundingClientRect().top - pane.getBoundingClientRect().top - HEADROOM;
    const { top } = mark.getBoundingClientRect();
    if (address().settings.line && (top < 0 || top > 0.75 * innerHeight)) pane.scrollIntoView({ block: 'nearest' });
  }, [sheets, line, jumps, isWrapped]);
  const printed = useMemo(
    () =>
      sheets.map((sheet, index) => {
        const isTight = isWrapped && parts.findLast((part) => part.line <= sheet.from)?.routine !== 'DENDR';
        return (
          <pre key={index} class={isTight ? 'sheet tight' : 'sheet'} data-page={index + 1}>
            {inked(sheet, line, isTight)}
          </pre>
        );
      }),
    [sheets, line, isWrapped],
  );
  return (
    <Scroller name={t('Fan-fold paper', 'Papier en accordéon')} class={isWrapped ? 'printer wrapped' : 'printer'}>
      <div ref={paper} class="paper" lang="fr" translate={false}>
        {printed}
      </div>
    </Scroller>
  );
}
