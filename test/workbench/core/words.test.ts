import { expect, test } from 'vitest';
import { commandLineOption } from '../../../workbench/cli/flags.ts';
import { say } from '../../../workbench/core/message.ts';
import { wordsIn } from '../../../workbench/core/words.ts';
import { CATALOGUE } from '../../../workbench/report/wording/catalogue.ts';

test.each([
  ['en', ['1,234,567.50', '0 classes', '1 class', '2 entries', '25%', 'a, b or c']],
  ['fr', ['1 234 567,50', '0 classe', '1 classe', '2 entrées libres', '25 %', 'a, b ou c']],
])('numbers, counts and lists in %s', (language, expected) => {
  const t = wordsIn(language);
  const counts = [
    t.count(0, 'class', 'classe'),
    t.count(1, 'class', 'classe'),
    t.count(2, 'entry|entries', 'entrée libre'),
  ];
  const worded = [t.number(1234567.5, 2), ...counts, t.percent(0.25), t.list(['a', 'b', 'c'], 'or')];
  expect(worded.map((text) => text.replace(/\s/g, ' '))).toEqual(expected);
});

test('a message is plain data, which each front end words in its own voice', () => {
  const message = structuredClone(CATALOGUE.noneFrequent({ fromText: false, count: 3 }));
  expect(say(message)).toBe('No keyword is in 3 documents. Lower minFrequency.');
  expect(say(message, wordsIn('en', commandLineOption))).toContain('Lower --min-frequency.');
  expect(
    say(
      message,
      wordsIn('fr', () => 'la fréquence'),
    ),
  ).toBe('Aucun mot-clé ne figure dans 3 documents. Abaissez la fréquence.');
});
