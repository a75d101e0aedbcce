/** Section V.6: why Augustson and Minker, who used Tanimoto's measure, found their zones lower. */
import { similarity } from '../../../thesaurus/graph/similarity.ts';
import { collectionNames } from '../../reconstruct/thesis.ts';
import { greatestBreak, tanimotoSweep } from '../../thesis/zones.ts';
import type { Observation } from '../ledger.ts';
import { type Fits, fitted } from './fits.ts';

const table = 'tanimoto';

export function tanimotoFigures(fits: Fits): Observation[] {
  return [
    {
      table,
      where: 'Tanimoto’s measure between linked keywords of frequencies 1 and 2',
      printed: 0.5,
      decimals: 3,
      basis: 'printed',
      computed: similarity('tanimoto', 1, 1, 2),
    },
    ...collectionNames.map((name) => ({
      table,
      where: `collection ${name}, under Tanimoto’s measure the break comes just above`,
      printed: 0.5,
      decimals: 2,
      ...fitted(fits[name], (fit) => greatestBreak(tanimotoSweep(fit).filter(({ cutoff }) => cutoff >= 0.4))),
      note: 'A cosine of 0.707 is a Tanimoto of 0.5 wherever one keyword’s documents are half of another’s, so this follows from the fitted break.',
    })),
    ...[0.4, 0.6].map(
      (bound): Observation => ({
        table,
        where: `the ${bound < 0.5 ? 'lowest' : 'highest'} bound of Augustson and Minker’s zones`,
        printed: bound,
        basis: 'held-out',
        reason: 'Their collections are not printed.',
      }),
    ),
  ];
}
