/** What the checks of options say. It stands here, and not in report/wording/, because core imports nothing. */
import { type Message, messages, say } from '../message.ts';

export type Condition = Readonly<Record<string, true | readonly (string | number | boolean)[]>>;

export const WANTED = messages('wanted', {
  number: (t, { min, max, whole }: { min: number; max?: number; whole?: boolean }) =>
    t(
      `a ${whole ? 'whole ' : ''}number ${max === undefined ? `of ${min} or more` : `from ${min} to ${max}`}`,
      `un nombre ${whole ? 'entier ' : ''}${max === undefined ? `d’au moins ${t.number(min)}` : `de ${t.number(min)} à ${t.number(max)}`}`,
    ),
  choice: (t, { choices }: { choices: readonly string[] }) =>
    t(`one of ${choices.join(', ')}`, `l’une des valeurs ${choices.join(', ')}`),
  text: (t) => t('some text', 'un texte'),
  path: (t) => t('the name of a file or folder', 'le nom d’un fichier ou d’un dossier'),
  switch: (t) => t('true or false', 'true ou false'),
  callback: (t) => t('a function', 'une fonction'),
  object: (t) => t('an object', 'un objet'),
  bytes: (t) => t('bytes, as a Uint8Array', 'des octets, dans un Uint8Array'),
  collection: (t) => t('a collection, as loadCatalogue gives', 'une collection, comme en donne loadCatalogue'),
  rows: (t, { count }: { count: number }) =>
    t(
      `a list of ${t.count(count, 'list', 'liste')}, one for each title`,
      `une liste de ${t.count(count, 'list', 'liste')}, une par titre`,
    ),
  message: (t) => t('a message that the library gave', 'un message donné par la bibliothèque'),
  list: (t, { of }: { of: Message }) =>
    t(`a list, each item ${say(of, t)}`, `une liste, avec pour chaque élément ${say(of, t)}`),
});

export const OPTIONS = messages('options', {
  wrong: (t, { name, wanted, given }: { name: string; wanted: Message; given: string }) =>
    t(
      `${t.option(name)} must be ${say(wanted, t)}, not ${given}.`,
      `${t.option(name)} doit être ${say(wanted, t)}, et non ${given}.`,
    ),
  repeated: (t, { name }: { name: string }) =>
    t(`${t.option(name)} is given more than once.`, `${t.option(name)} est donné plusieurs fois.`),
  unknown: (t, { name, known }: { name: string; known: readonly string[] }) =>
    t(
      `There is no option ${t.option(name)} here. There are: ${known.map((other) => t.option(other)).join(', ')}.`,
      `Il n’y a pas ici d’option ${t.option(name)}. Il y a : ${known.map((other) => t.option(other)).join(', ')}.`,
    ),
  needs: (t, { name, condition }: { name: string; condition: Condition }) => {
    const ways = Object.entries(condition).flatMap(([other, values]) =>
      values === true ? [t.option(other)] : values.map((value) => t.option(other, value)),
    );
    return t(
      `${t.option(name)} would have no effect: it needs ${t.list(ways, 'or')}.`,
      `${t.option(name)} serait sans effet : il lui faut ${t.list(ways, 'or')}.`,
    );
  },
  conflict: (t, { name, other, value }: { name: string; other: string; value?: string }) =>
    t(
      `${t.option(name)} does not go with ${t.option(other, value)}.`,
      `${t.option(name)} ne va pas avec ${t.option(other, value)}.`,
    ),
});
