import type { ComponentChildren, JSX } from 'preact';
import type { Words } from '../../../../core/words.ts';
import type { ClimaxStep, ClimaxTrace } from '../../../engine/climax-trace.ts';
import { Awaited } from '../../parts/awaited.tsx';
import { Exhibit } from '../../parts/exhibit.tsx';
import { KeywordField } from '../../parts/fields.tsx';
import { Stepper, useStep } from '../../parts/stepper.tsx';
import { useAnswer, useRoom } from '../../room-state.ts';
import { numberSetting, oneTo } from '../../settings.ts';
import { showCutoff, useWords } from '../../words.ts';

const MOST_NAMED = 16;

function narrate({ action, subject, memor, takeof }: ClimaxStep, before: ClimaxStep, name: string, t: Words): string {
  const candidates = (count = 0): string => t.count(count, 'candidate', 'candidat');
  const [struck, restored] = [candidates(memor.at(-1)), candidates(before.takeof.length - takeof.length)];
  switch (action) {
    case 'push':
      return t(
        `${name} goes on the stack. UPDATE strikes out ${struck}: this keyword, and any that has no link to it.`,
        `${name} entre sur la pile. UPDATE raie ${struck} : ce mot-clé, et tous ceux qui ne lui sont pas liés.`,
      );
    case 'pop':
      return t(
        `${name} comes off the stack. UPDATE gives back what it struck out, which is ${restored}.`,
        `${name} quitte la pile. UPDATE rend ce qu’il avait rayé, soit ${restored}.`,
      );
    case 'reject':
      return t(
        'GAMMA finds an earlier keyword still in CANDI, so this clique is only part of a larger one.',
        'GAMMA trouve un mot-clé antérieur encore dans CANDI : cette clique n’est qu’une partie d’une plus grande.',
      );
    case 'list':
      return t(
        `No keyword can join: the clique is maximal. ENUMER prints it as class ${subject}.`,
        `Aucun mot-clé ne peut s’ajouter : la clique est maximale. ENUMER l’imprime comme classe ${subject}.`,
      );
  }
}

function Vector(props: {
  readonly name: string;
  readonly about: string;
  readonly children: ComponentChildren;
}): JSX.Element {
  return (
    <section class="panel vector" aria-label={props.name}>
      <h3>
        {props.name} <small>{props.about}</small>
      </h3>
      {props.children}
    </section>
  );
}

function Trace({ trace }: { readonly trace: ClimaxTrace }): JSX.Element {
  const t = useWords();
  const { keywords } = useRoom();
  const { steps, complete } = trace;
  const [step, setStep] = useStep(trace);
  if (steps.length === 0) {
    return (
      <p class="waiting">
        {t('CLIMAX starts no clique from the last keyword.', 'CLIMAX ne part jamais du dernier mot-clé.')}
      </p>
    );
  }
  const now = steps[step];
  const { stack, candidates, takeof, memor } = now;
  const standing = new Set(candidates);
  const named = (numbers: Iterable<number>): JSX.Element[] =>
    Array.from(numbers, (keyword) => (
      <li key={keyword}>
        <b>{keyword}</b> {keywords[keyword - 1]}
      </li>
    ));
  let taken = 0;

  return (
    <>
      <Stepper step={step} count={steps.length} onStep={setStep} />
      <p class="narration" aria-live="polite">
        {narrate(now, steps[Math.max(0, step - 1)], keywords[now.subject - 1], t)}{' '}
        {!complete &&
          step === steps.length - 1 &&
          t(
            'The recording ends here; start from a later keyword.',
            'L’enregistrement s’arrête ici ; partez d’un mot-clé plus loin.',
          )}
      </p>
      <Vector name="STACK" about={t('the clique so far', 'la clique en cours')}>
        <ol class={`members stack ${now.action}`}>{named(stack)}</ol>
      </Vector>
      <Vector
        name="CANDI"
        about={t('1 for each keyword that could still join', '1 pour chaque mot-clé qui peut encore s’ajouter')}
      >
        <p class="flags" aria-hidden="true">
          {keywords.map((_, index) => (
            <span
              key={index}
              class={standing.has(index + 1) ? 'set' : stack.includes(index + 1) ? 'stacked' : undefined}
            >
              {Number(standing.has(index + 1))}
            </span>
          ))}
        </p>
        <ul class="members">
          {named(candidates.slice(0, MOST_NAMED))}
          {candidates.length > MOST_NAMED && (
            <li class="more">
              {t(`and ${candidates.length - MOST_NAMED} more`, `et ${candidates.length - MOST_NAMED} de plus`)}
            </li>
          )}
        </ul>
      </Vector>
      <Vector
        name="TAKEOF"
        about={t(
          'the numbers of the candidates struck out, and by whom',
          'les numéros des candidats rayés, et par qui',
        )}
      >
        <dl class="takeof">
          {stack.map((keyword, level) => {
            taken += memor[level];
            return (
              <div key={keyword}>
                <dt>
                  {t('by no.', 'par le nº')} {keyword}
                </dt>
                <dd>{takeof.slice(taken - memor[level], taken).join(' ')}</dd>
              </div>
            );
          })}
        </dl>
      </Vector>
    </>
  );
}

export function ClimaxView(): JSX.Element {
  const t = useWords();
  const { job, classes, keywords, cutoff } = useRoom();
  // A class of three or four shows the backtracking without tiring anyone.
  const first = (classes.find(({ length }) => length === 3 || length === 4)?.[0] ?? 0) + 1;
  const [from, setFrom] = numberSetting('from', first, oneTo(keywords.length));
  const answer = useAnswer('climax', job, from);
  return (
    <Exhibit
      title={t('CLIMAX, step by step', 'CLIMAX, pas à pas')}
      about={t(
        'CLIMAX finds the classes: the largest cliques, or groups in which every keyword is linked to every other. FORTRAN IV has no recursion, so it backtracks by hand, with three vectors. It visits every subset of every class, which is why a large class takes so long.',
        'CLIMAX trouve les classes : les plus grandes cliques, ou groupes où chaque mot-clé est lié à tous les autres. Faute de récursivité en FORTRAN IV, il revient en arrière à la main, avec trois vecteurs. Il parcourt chaque partie de chaque classe, d’où sa lenteur sur les grandes.',
      )}
      hint={t(
        'stepping until ENUMER prints a class, then watch the stack unwind.',
        'd’avancer jusqu’à ce qu’ENUMER imprime une classe, puis regardez la pile se défaire.',
      )}
      terms={['class', 'cutoff']}
    >
      <div class="toolbar">
        <KeywordField label={t('Start from', 'Partir de')} value={from} onChange={setFrom} />
        <span class="quiet">
          {t(
            `At cutoff ${showCutoff(cutoff, t)}, and always mended.`,
            `Au seuil ${showCutoff(cutoff, t)}, et toujours corrigé.`,
          )}
        </span>
      </div>
      <Awaited answer={answer}>{(trace) => <Trace trace={trace} />}</Awaited>
    </Exhibit>
  );
}
