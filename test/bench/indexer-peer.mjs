/** retext-keywords on a JSON array of texts, which spares it opening files and parsing HTML. */
import { readFileSync } from 'node:fs';
import { retext } from 'retext';
import retextKeywords from 'retext-keywords';
import retextPos from 'retext-pos';

const processor = retext().use(retextPos).use(retextKeywords);
for (const text of JSON.parse(readFileSync(process.argv[2], 'utf8'))) {
  const { keywords } = processor.processSync(text).data;
  console.log(keywords.map(({ stem }) => stem).join('; '));
}
