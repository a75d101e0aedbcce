import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { ReplayResults } from '../../../embedded.ts';
import { address, adjust } from '../../address.ts';
import { useWords } from '../../words.ts';
import { PartBody } from './part.tsx';
import { SectionText } from './section-text.tsx';

export function Ledger({ results }: { readonly results: ReplayResults }): JSX.Element {
  const t = useWords();
  const { verdicts, paragraphs, parts, claims } = results;
  const [section, setSection] = useState<string>();
  const { part: named = '', claim = '' } = address().settings;
  const partOfClaim = Object.hasOwn(claims, claim) ? claims[claim].part : undefined;
  const opened = [...named.split(' '), partOfClaim].filter(Boolean);
  const ledger = useRef<HTMLDivElement>(null);
  const isVisitorsDoing = useRef(false);
  // A part that a link opens is brought into sight, and the Tab key goes on from there.
  useLayoutEffect(() => {
    if (!isVisitorsDoing.current && !partOfClaim) {
      const summary = ledger.current?.querySelector<HTMLElement>('[open] > summary');
      summary?.scrollIntoView();
      summary?.focus({ preventScroll: true });
    }
    isVisitorsDoing.current = false;
  }, [named]);
  const toggle = (name: string, isOpen: boolean): void => {
    if (isOpen === opened.includes(name)) return;
    isVisitorsDoing.current = name !== partOfClaim;
    const others = named.split(' ').filter((other) => other && other !== name);
    adjust({
      part: [...others, ...(isOpen ? [name] : [])].join(' ') || undefined,
      ...(name === partOfClaim && { claim: undefined }),
    });
  };
  return (
    <>
      <dl class="verdicts">
        {verdicts.map(({ verdict, name, meaning, count }) => (
          <div key={verdict} class={verdict}>
            <dt>
              <b>{t.number(count)}</b> {name}
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
      {paragraphs.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      <div ref={ledger} class="panel ledger">
        {parts.map((part) => (
          <details
            key={part.name}
            open={opened.includes(part.name)}
            onToggle={({ currentTarget }) => toggle(part.name, currentTarget.open)}
          >
            <summary>
              <span>{part.title}</span>
              <span class="shares">
                {verdicts
                  .filter(({ verdict }) => part.counts[verdict] > 0)
                  .map(({ verdict, name }) => (
                    <span key={verdict} class={verdict} style={{ flexGrow: part.counts[verdict] }} title={name}>
                      {part.counts[verdict]}
                      <span class="unseen"> {name}</span>
                    </span>
                  ))}
              </span>
            </summary>
            {opened.includes(part.name) && (
              <PartBody
                results={results}
                part={part}
                claim={part.name === partOfClaim ? claim : undefined}
                onRead={setSection}
              />
            )}
          </details>
        ))}
      </div>
      {section && <SectionText section={section} onClose={() => setSection(undefined)} />}
    </>
  );
}
