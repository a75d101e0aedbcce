import type { JSX } from 'preact';
import { Fragment } from 'preact';
import { isUnnamed } from '../../../study/reconstruct/unnamed.ts';
import { useRoom } from '../room-state.ts';

/** Keywords, numbered from 0. The marks that stand for unnamed ones are set paler. */
export function Names({ of, marked }: { readonly of: readonly number[]; readonly marked?: number }): JSX.Element {
  const { keywords } = useRoom();
  return (
    <>
      {of.map((keyword, place) => (
        <Fragment key={keyword}>
          {place > 0 && ' · '}
          <span class={keyword === marked ? 'sought' : isUnnamed(keywords[keyword]) ? 'unnamed' : undefined}>
            {keywords[keyword]}
          </span>
        </Fragment>
      ))}
    </>
  );
}
