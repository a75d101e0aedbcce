import type { JSX } from 'preact';
import type { Question } from '../../../engine/question.ts';
import { Awaited } from '../../parts/awaited.tsx';
import { Exhibit } from '../../parts/exhibit.tsx';
import { Choice, NumberField } from '../../parts/fields.tsx';
import { useAnswer, useKept, useRoom } from '../../room-state.ts';
import { useWords } from '../../words.ts';
import { KeywordPicker } from './keyword-picker.tsx';
import { WalkDisplay } from './walk.tsx';

const MOST_OFFERED = 8;

function Answered({ question }: { readonly question: Question }): JSX.Element {
  const answer = useAnswer('ask', useRoom().job, question);
  return <Awaited answer={answer}>{(walk) => <WalkDisplay walk={walk} />}</Awaited>;
}

export function QuestionView(): JSX.Element {
  const t = useWords();
  const { keywords, questions, classes, settings } = useRoom();
  const [question, setQuestion] = useKept<Question>('question', () => ({
    ...settings,
    keywords: questions[0] ?? [classes[0]?.[0] ?? 0],
    withThesaurus: false,
  }));
  const change = (part: Partial<Question>): void => setQuestion({ ...question, ...part });
  const offered = questions.length > 0 && (
    <div class="offered">
      <h3>{t('The deck’s questions', 'Les questions du paquet')}</h3>
      <ul>
        {questions.slice(0, MOST_OFFERED).map((asked) => (
          <li key={asked}>
            <button type="button" class="link" onClick={() => change({ keywords: asked })}>
              {asked.map((keyword) => keywords[keyword]).join(' · ')}
            </button>
          </li>
        ))}
      </ul>
    </div>
  );

  return (
    <Exhibit
      title={t('A question', 'Une question')}
      about={t(
        'BSTRA walks down the tree of books. At each node it counts the uses of your keywords below: F for each keyword asked, G for each book. It drops a branch whose F is under X, and lists a whole branch once G reaches Y.',
        'BSTRA descend l’arbre des livres. À chaque nœud, il compte les emplois de vos mots-clés en dessous : F par mot-clé demandé, G par livre. Il écarte une branche dont F est sous X, et imprime une branche entière dès que G atteint Y.',
      )}
      hint={t(
        'the same question with the thesaurus, then Play. Lower Y under a node’s G, and its whole branch comes out.',
        'la même question avec le thésaurus, puis Animer. Abaissez Y sous le G d’un nœud, et toute sa branche sort.',
      )}
      aside={offered}
    >
      <KeywordPicker asked={question.keywords} onChange={(asked) => change({ keywords: asked })} />
      <div class="toolbar">
        <Choice
          label={t('The thesaurus', 'Le thésaurus')}
          value={question.withThesaurus}
          options={[
            [false, t('As asked', 'Telle quelle')],
            [true, t('With the thesaurus', 'Avec le thésaurus')],
          ]}
          onChange={(withThesaurus) => change({ withThesaurus })}
        />
        <NumberField label="X" value={question.x} min={0} max={9999} step="any" onChange={(x) => change({ x })} />
        <NumberField label="Y" value={question.y} min={0} max={9999} step="any" onChange={(y) => change({ y })} />
        {question.withThesaurus && (
          <NumberField
            label={t('Your keywords weigh', 'Vos mots-clés pèsent')}
            value={question.weight}
            min={0}
            max={99}
            onChange={(weight) => change({ weight })}
          />
        )}
      </div>
      {question.keywords.length > 0 ? (
        <Answered question={question} />
      ) : (
        <p class="waiting">{t('Add a keyword to ask a question.', 'Ajoutez un mot-clé pour poser une question.')}</p>
      )}
    </Exhibit>
  );
}
