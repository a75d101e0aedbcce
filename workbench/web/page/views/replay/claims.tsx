import type { JSX } from 'preact';
import type { Claim } from '../../../../study/replay/ledger.ts';
import {
  explanationsOf,
  gridOf,
  remarksOn,
  showComputed,
  showPrinted,
  showValue,
  sidesOf,
} from '../../../../study/replay/views/cells.ts';
import type { ReplayPart } from '../../../embedded.ts';
import { Scroller } from '../../parts/scroller.tsx';
import { useWords } from '../../words.ts';
import { PARTS_IN_FRENCH, verdictName } from './words.ts';

function ClaimList({ claims }: { readonly claims: readonly Claim[] }): JSX.Element {
  const t = useWords();
  return (
    <Scroller name={t('The claims', 'Les chiffres')}>
      <table class="claims">
        <thead>
          <tr>
            <th>{t('Where', 'Où')}</th>
            <th class="figure">{t('Printed', 'Imprimé')}</th>
            <th class="figure">{t('Computed', 'Calculé')}</th>
            <th>Verdict</th>
          </tr>
        </thead>
        <tbody>
          {claims.map((claim) => (
            <tr key={claim}>
              <td lang="en">
                {claim.where} <small>{[...explanationsOf(claim), claim.note].join(' ')}</small>
              </td>
              <td>{showPrinted(claim)}</td>
              <td lang="en">{showComputed(claim)}</td>
              <td>
                <span class={claim.verdict}>{verdictName(claim.verdict, t)}</span>
                {claim.emended && claim.emendedVerdict && (
                  <small>
                    {t('emended to', 'corrigé en')} {showValue(claim.emended.value)},{' '}
                    {verdictName(claim.emendedVerdict, t)}
                  </small>
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

/** A table of the thesis as printed and as computed, or else its claims one by one. */
export function Claims({ part }: { readonly part: ReplayPart }): JSX.Element {
  const t = useWords();
  const grid = gridOf(part.claims, part);
  if (!grid) return <ClaimList claims={part.claims} />;
  const { Printed, Computed } = sidesOf(part);
  const sides = [
    [t('Printed', 'Imprimé'), Printed],
    [t('Computed', 'Calculé'), Computed],
  ] as const;
  return (
    <>
      {part.layout && <p class="quiet">{t(part.layout, PARTS_IN_FRENCH[part.name]?.[1] ?? part.layout)}</p>}
      <Scroller name={t('Printed and computed', 'Imprimé et calculé')} class="grids">
        {sides.map(([caption, show]) => (
          <table key={caption}>
            <caption>{caption}</caption>
            <tbody lang="en">
              <tr>
                <td />
                {grid.columns.map((column) => (
                  <th key={column} scope="col">
                    {column}
                  </th>
                ))}
              </tr>
              {grid.rows.map(({ label, claims }) => (
                <tr key={label}>
                  <th scope="row">{label}</th>
                  {claims.map((claim, column) => (
                    <td key={column} class={claim?.verdict} title={claim && verdictName(claim.verdict, t)}>
                      {claim && show(claim)}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        ))}
      </Scroller>
      <ul class="remarks" lang="en">
        {remarksOn(part.claims).map((remark) => (
          <li key={remark}>
            {remark.outcomes.map((outcome) => (
              <p key={outcome}>{outcome}</p>
            ))}
            <small>{remark.paragraphs.join(' ')}</small>
          </li>
        ))}
      </ul>
      <details>
        <summary>{t('Every claim, with its verdict', 'Chaque chiffre, avec son verdict')}</summary>
        <ClaimList claims={part.claims} />
      </details>
    </>
  );
}
