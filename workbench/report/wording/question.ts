import { type Message, messages, say } from '../../core/message.ts';

export const QUESTION = messages('question', {
  unknown: (t, { typed, nearest }: { typed: string; nearest: readonly string[] }) =>
    t(
      `${t.quote(typed)} is not a keyword of this catalogue. The nearest: ${nearest.map(t.quote).join(', ')}.`,
      `${t.quote(typed)} n’est pas un mot-clé de ce catalogue. Les plus proches : ${nearest.map(t.quote).join(', ')}.`,
    ),
  unseparated: (t, { typed, words }: { typed: string; words: readonly string[] }) =>
    t(
      `${t.quote(typed)} is not a keyword of this catalogue. For several, write ${t.quote(words.join('; '))}.`,
      `${t.quote(typed)} n’est pas un mot-clé de ce catalogue. Pour en donner plusieurs, écrivez ${t.quote(words.join('; '))}.`,
    ),
  several: (t, { faults }: { faults: readonly Message[] }) => {
    const lines = faults.map((fault) => say(fault, t)).join('\n');
    return t(lines, lines);
  },
  empty: (t) =>
    t(
      'The question holds no keyword. Write it as "keyword; keyword".',
      'La question ne contient aucun mot-clé. Écrivez-la sous la forme « mot-clé ; mot-clé ».',
    ),
});
