/** What can be put on the machine: a reconstructed collection, a catalogue, or the edited decks of either. */
import { checkSize } from '../../catalogue/limits.ts';
import type { CatalogueOptions } from '../../catalogue/options.ts';
import type { CollectionName } from '../../study/reconstruct/thesis.ts';
import type { PunchedCatalogue } from '../engine/decks.ts';
import type { DeckPair } from '../engine/job.ts';
import { engine } from './engine-client.ts';
import { embedded } from './read-embedded.ts';
import type { Pair, Words } from './words.ts';

export type Origin =
  | { readonly kind: 'reconstruction'; readonly name: CollectionName }
  | { readonly kind: 'example' }
  | { readonly kind: 'file'; readonly name: string };

export interface Holding {
  readonly origin: Origin;
  /** Which edition of the decks this is, from 1. */
  readonly edited?: number;
  readonly decks: DeckPair;
  readonly catalogue?: PunchedCatalogue;
  /** What the visitor has set in each view. See `useKept`. */
  readonly memory: Map<string, unknown>;
}

export const idOf = ({ origin, edited }: Pick<Holding, 'origin' | 'edited'>): string =>
  [origin.kind, 'name' in origin && origin.name, edited && `edited ${edited}`].filter(Boolean).join(' ');

const SUBJECTS: Record<CollectionName, Pair> = {
  I: ['numerical analysis and algebra', 'analyse numérique et algèbre'],
  II: ['probability and statistics', 'probabilités et statistique'],
  III: ['languages and systems', 'langages et systèmes'],
};

export const BUILT_IN: readonly Origin[] = [
  ...(Object.keys(SUBJECTS) as CollectionName[]).map((name) => ({ kind: 'reconstruction', name }) as const),
  { kind: 'example' },
];

export function nameOf({ origin, edited }: Pick<Holding, 'origin' | 'edited'>, t: Words): string {
  const editing = edited ? t(`, edit ${edited}`, `, retouche ${edited}`) : '';
  if (origin.kind === 'file') return origin.name + editing;
  if (origin.kind === 'example') return t('An invented catalogue', 'Un catalogue inventé') + editing;
  const subject = edited ? editing : t(`: ${SUBJECTS[origin.name][0]}`, ` : ${SUBJECTS[origin.name][1]}`);
  return t(`Collection ${origin.name} (reconstructed)`, `Collection ${origin.name} (reconstituée)`) + subject;
}

function holdingOf(origin: Origin, catalogue: PunchedCatalogue): Holding {
  return { origin, decks: { aster: catalogue.aster, search: catalogue.search }, catalogue, memory: new Map() };
}

export function reconstruction(name: CollectionName): Holding {
  return { origin: { kind: 'reconstruction', name }, decks: embedded('collections')[name], memory: new Map() };
}

export async function builtInHolding(origin: Origin): Promise<Holding> {
  if (origin.kind === 'reconstruction') return reconstruction(origin.name);
  return holdingOf(origin, await engine.call('punch', [new TextEncoder().encode(embedded('example')), {}]));
}

export interface Reading extends Omit<CatalogueOptions, 'onNote' | 'onProgress'> {
  readonly cutoff?: number;
}

async function bytesOf(file: File): Promise<Uint8Array> {
  checkSize(file.size);
  return new Uint8Array(await file.arrayBuffer());
}

export async function catalogueHolding(file: File, { cutoff, ...options }: Reading): Promise<Holding> {
  const catalogue = await engine.call('punch', [await bytesOf(file), options, cutoff]);
  return holdingOf({ kind: 'file', name: file.name }, catalogue);
}

export const deckIn = async (file: File): Promise<string> => engine.call('readDeckFile', [await bytesOf(file)]);

export const isDeck = ({ name }: File): boolean => /\.deck$/i.test(name);

/** SEARCH's deck is told by its name. ASTER's alone gets one punched to match, and SEARCH's alone joins `current`. */
export async function deckHolding(files: readonly File[], current: DeckPair): Promise<Holding> {
  const searchFile = files.find(({ name }) => /(^|[^a-z])search/i.test(name));
  const asterFile = files.find((file) => file !== searchFile);
  const aster = asterFile ? await deckIn(asterFile) : current.aster;
  const search = await (searchFile ? deckIn(searchFile) : engine.call('matchingSearchDeck', [{ aster, search: '' }]));
  const name = [asterFile, searchFile].flatMap((file) => file?.name ?? []).join(' + ');
  return { origin: { kind: 'file', name }, decks: { aster, search }, memory: new Map() };
}
