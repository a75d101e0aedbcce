import { loadWith } from '../catalogue/text-file.node.ts';
import { InputError } from '../core/errors.ts';
import { asterDefectsAtWork, searchDefectsAtWork } from '../jobs/as-printed.ts';
import { inspectAsterDeck } from '../jobs/deck/aster-deck.ts';
import { DeckError } from '../jobs/deck/cards.ts';
import { inspectSearchDeck } from '../jobs/deck/search-deck.ts';
import { runAsterOnFolder, runSearchOnFolder } from '../jobs/pack/jobs.node.ts';
import { type JobArguments, outputListing, supervise } from './job-output.ts';

interface DeckArguments extends JobArguments {
  readonly deck: string;
  readonly pack: string;
}

async function onDeck(
  program: string,
  argv: DeckArguments,
  job: (deck: string) => Parameters<typeof supervise>[1],
): Promise<void> {
  const deck = loadWith(argv.deck, (text) => text);
  try {
    await supervise(argv, job(deck));
  } catch (error) {
    if (!(error instanceof DeckError)) throw error;
    const owner = inspectAsterDeck(deck).deck ? 'aster' : inspectSearchDeck(deck).deck && 'search';
    if (owner && owner !== program) throw new InputError(`${argv.deck}: this deck is for "essaim ${owner}"`);
    error.message = error.message.replace(/^/gm, () => `${argv.deck}: `);
    throw error;
  }
}

export function aster(argv: DeckArguments): Promise<void> {
  return onDeck('aster', argv, (deck) => (options) => {
    const result = runAsterOnFolder(deck, argv.pack, options);
    outputListing(result.listing, argv);
    return { steps: [result], defects: asterDefectsAtWork(deck, result, options) };
  });
}

export function search(argv: DeckArguments): Promise<void> {
  return onDeck('search', argv, (deck) => (options) => {
    const result = runSearchOnFolder(deck, argv.pack, options);
    outputListing(result.listing, argv);
    return { steps: [result], defects: searchDefectsAtWork(deck, result.given, result, options) };
  });
}
