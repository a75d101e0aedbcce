import { expect, test } from 'vitest';
import { wordsIn } from '../../../workbench/core/words.ts';
import { tableCsv, tableHtml, tableText } from '../../../workbench/report/table.ts';

const table = {
  title: 'Classes',
  columns: [{ heading: 'Keyword', key: 'keyword' }, 'Share', { heading: 'id', only: 'csv' }],
  rows: [
    ['=A1', 0.5, 7],
    [{ value: '<b>', mark: 'differs', target: 'x"' }, 12.25, 8],
    ['bee', null, 9],
  ],
};

test('text lines up its columns, with numbers flush right', () => {
  expect(tableText(table)).toBe('Classes\nKeyword  Share\n=A1        0.5\n<b>      12.25\nbee\n');
  expect(tableText(table, wordsIn('fr'))).toContain('12,25');
});

test("a user's text stays text in CSV and in HTML", () => {
  expect(tableCsv(table)).toBe(`keyword,Share,id\n"'=A1",0.5,7\n<b>,12.25,8\nbee,,9\n`);
  expect(tableHtml(table)).toContain('<td class="differs"><a href="#x&#34;">&#60;b&#62;</a></td>');
});
