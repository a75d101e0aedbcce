import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { describeFault } from '../../../../jobs/deck/cards.ts';
import type { DeckName, DeckPair } from '../../../engine/job.ts';
import { Cancelled, engine } from '../../engine-client.ts';
import { deckIn, type Origin } from '../../holdings.ts';
import { Exhibit } from '../../parts/exhibit.tsx';
import { Choice, FileButton, NumberField } from '../../parts/fields.tsx';
import { Message } from '../../parts/message.tsx';
import { useAnswer, useKept, useRoom } from '../../room-state.ts';
import { goTo } from '../../route.ts';
import { saveFile } from '../../save-file.ts';
import { useWords } from '../../words.ts';
import { Card } from './card.tsx';
import { CardList, KIND_NAMES } from './card-list.tsx';

const DECK_NAMES = ['aster', 'search'] as const;
/** The first card of keywords, which has holes worth seeing. */
const FIRST_SHOWN = 3;

/** Each set of edits gets a number, so that none replaces another. */
let editions = 0;

interface Position {
  readonly deck: DeckName;
  /** From 0. */
  readonly card: number;
}

export function DeckView(): JSX.Element {
  const t = useWords();
  const { holding, show } = useRoom();
  const [draft, setDraft] = useKept<DeckPair>('draft', () => holding.decks);
  const [position, setPosition] = useKept<Position>('position', () => ({ deck: 'aster', card: FIRST_SHOWN }));
  const [origin, setOrigin] = useKept<Origin>('origin', () => holding.origin);
  const [failure, setFailure] = useState<Error>();
  const { deck } = position;
  const cards = useMemo(() => draft[deck].replace(/\n$/, '').split('\n'), [draft, deck]);
  const card = Math.max(0, Math.min(position.card, cards.length - 1));
  const { value: checks, failure: unchecked, pending } = useAnswer('checkDecks', draft, card);
  const check = checks?.[deck];
  const faults = DECK_NAMES.flatMap((name) => (checks?.[name].faults ?? []).map((fault) => ({ name, fault })));
  const kind = check?.kinds[card];
  const isEdited = DECK_NAMES.some((name) => draft[name] !== holding.decks[name]);

  const turnTo = (index: number): void => setPosition({ deck, card: Math.max(0, Math.min(index, cards.length - 1)) });
  const splice = (at: number, removed: number, ...added: string[]): void =>
    setDraft({ ...draft, [deck]: `${cards.toSpliced(at, removed, ...added).join('\n')}\n` });
  const replace = async (name: DeckName, coming: Promise<string>, from = origin): Promise<void> => {
    try {
      setDraft({ ...draft, [name]: await coming });
      setOrigin(from);
      setFailure(undefined);
    } catch (error) {
      if (!(error instanceof Cancelled)) setFailure(error as Error);
    }
  };
  // Another deck for ASTER is another collection, and no longer a reconstruction.
  const open = (file: File): Promise<void> =>
    replace(deck, deckIn(file), deck === 'aster' ? { kind: 'file', name: file.name } : origin);
  const undo = (): void => {
    setDraft(holding.decks);
    setOrigin(holding.origin);
  };
  const run = async (): Promise<void> => {
    if (isEdited) {
      const memory = new Map([['position', position]]);
      if (!(await show({ origin, edited: holding.edited ?? ++editions, decks: draft, memory }))) return;
      undo();
    }
    goTo('listing');
  };
  const problem = failure ?? unchecked;

  return (
    <Exhibit
      title={t('The cards', 'Les cartes')}
      about={t(
        'Each program reads a deck of 80-column cards. A number must stand in exactly the right columns, for FORTRAN reads a blank as a zero. Typing replaces one column, as on a keypunch; the up and down arrows turn the cards.',
        'Chaque programme lit un paquet de cartes à 80 colonnes. Un nombre doit occuper exactement ses colonnes, car le FORTRAN lit un blanc comme un zéro. La frappe remplace une colonne, comme sur une perforatrice ; les flèches haut et bas tournent les cartes.',
      )}
      hint={t(
        'another cutoff on card 3, then run the decks. Or move a number on card 1 out of its columns.',
        'un autre seuil sur la carte 3, puis lancez les paquets. Ou sortez de ses colonnes un nombre de la carte 1.',
      )}
    >
      <div class="toolbar">
        <Choice
          label={t('Deck', 'Paquet')}
          value={deck}
          options={DECK_NAMES.map((name) => [name, name.toUpperCase()] as const)}
          onChange={(name) => setPosition({ deck: name, card: 0 })}
        />
        <NumberField
          label={t('Card', 'Carte')}
          value={card + 1}
          min={1}
          max={cards.length}
          onChange={(n) => turnTo(n - 1)}
        />
        <span class="quiet">
          {t('of', 'sur')} {t.number(cards.length)}
          {kind && ` · ${t(...KIND_NAMES[kind])}`}
        </span>
        <button type="button" class="primary" disabled={!pending && faults.length > 0} onClick={run}>
          {t('Run the decks', 'Lancer les paquets')}
        </button>
      </div>
      <Card
        text={cards[card]}
        name={t(`Text of card ${card + 1}`, `Texte de la carte ${card + 1}`)}
        fields={check?.fields ?? []}
        faults={check?.faults.filter((fault) => fault.card === card + 1) ?? []}
        onEdit={(text) => splice(card, 1, text)}
        onTurn={(by) => turnTo(card + by)}
      />
      <div aria-live="polite" aria-busy={pending}>
        {problem && (
          <p class="notice fault">
            <Message text={problem.message} />
          </p>
        )}
        {faults.length > 0 && (
          <div class="notice fault">
            <ul class="faults">
              {faults.map(({ name, fault }) => (
                <li key={fault}>
                  <button type="button" class="link" onClick={() => setPosition({ deck: name, card: fault.card - 1 })}>
                    {name.toUpperCase()}, <Message text={describeFault(fault)} />
                  </button>
                </li>
              ))}
            </ul>
            {faults[0].name === 'search' && draft.aster !== holding.decks.aster && (
              <button type="button" onClick={() => replace('search', engine.call('matchingSearchDeck', [draft]))}>
                {t('Punch SEARCH’s deck to match', 'Y accorder le paquet de SEARCH')}
              </button>
            )}
          </div>
        )}
      </div>
      <CardList cards={cards} check={check} current={card} onChoose={turnTo} />
      <div class="toolbar">
        <button
          type="button"
          onClick={() => {
            splice(card + 1, 0, '');
            setPosition({ deck, card: card + 1 });
          }}
        >
          {t('Insert a card after', 'Insérer une carte après')}
        </button>
        <button type="button" onClick={() => splice(card, 1)}>
          {t('Remove this card', 'Retirer cette carte')}
        </button>
        <button type="button" disabled={!isEdited} onClick={undo}>
          {t('Undo all changes', 'Tout rétablir')}
        </button>
        <span class="quiet" />
        <FileButton label={t('Open a deck', 'Ouvrir un paquet')} onFile={open} />
        <button type="button" onClick={() => saveFile(`${deck}.deck`, draft[deck])}>
          {t('Save this deck', 'Enregistrer ce paquet')}
        </button>
      </div>
    </Exhibit>
  );
}
