import { Parser } from 'htmlparser2';
import { InputError } from '../../core/errors.ts';
import { CATALOGUE } from '../../report/wording/catalogue.ts';
import { checkCount } from '../limits.ts';
import { isWantedTag, type MarcField, marcRecords, type Subfield } from './marc.ts';
import type { Records } from './records.ts';

const localName = (name: string): string => name.slice(name.indexOf(':') + 1).toLowerCase();

/** The records may stand in any wrapper, such as the answer of a library's server. */
export function marcXmlRecords(xml: string): Records {
  const all: MarcField[][] = [];
  let fields: MarcField[] = [];
  let subfields: Subfield[] = [];
  let [code, text] = ['', ''];
  let hasEnded = false;
  const parser = new Parser(
    {
      onopentag(name, { tag = '', code: given = '' }) {
        [code, text] = [given, ''];
        if (!/^(data|control)field$/.test(localName(name))) return;
        subfields = [];
        if (isWantedTag(tag)) fields.push({ tag, subfields });
      },
      ontext(piece) {
        text += piece;
      },
      onclosetag(name) {
        if (/^(sub|control)field$/.test(localName(name))) subfields.push([code, text]);
        if (localName(name) !== 'record' || fields.length === 0) return;
        if (hasEnded) throw new InputError(CATALOGUE.badMarc({ record: all.length + 1 }));
        checkCount(all.push(fields));
        fields = [];
      },
    },
    { xmlMode: true },
  );
  parser.write(xml);
  // What closes from here on was left open by a file that is cut short.
  hasEnded = true;
  parser.end();
  if (all.length === 0) throw new InputError(CATALOGUE.otherXml());
  return marcRecords(all);
}
