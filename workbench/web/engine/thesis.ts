/** A reader's own copy of the thesis, as OCR text: its numbered listings, and its sections. */
import { distance } from 'fastest-levenshtein';
import { ROUTINES } from '../../../fortran-port/routines.ts';
import { InputError } from '../../core/errors.ts';
import { checkSize, fileText } from '../../files/text.ts';
import { ROOM } from '../../report/wording/room.ts';

export interface PrintedLine {
  readonly number: number;
  readonly text: string;
}

export interface Thesis {
  readonly listings: Readonly<Record<string, readonly PrintedLine[]>>;
  /** By number, such as `V.4`. Each has its subsections. */
  readonly sections: Readonly<Record<string, string>>;
}

/** The whole text takes a quarter of one. */
const MOST_MEGABYTES = 5;
const FEWEST_ROUTINES = 3;

const FORTRAN_HEADING = /^[ \t]*(?:1[ \t]+)?(?:PROGRAM|SUBROUTINE|(?:INTEGER )?FUNCTION) +([A-Z\d]{3,7})\b/;
const ASSEMBLER_HEADING = /^[ \t]*1[ \t]+([A-Z]{6})[ \t]+START\b/;
const NUMBERED = /^\s*(\d{1,3})(?:\s(.*))?$/;
const END = /^\s*(\d+\s+)?END\s*$/;
const SECTION = /^[#*\s]*(?:CHAPITRE ([IV]{1,3})\b|([IV]{1,3}(?:[.;]\d{1,2})+)[.\-\s]+\p{L}[\p{L}'’])/u;
/** An entry of the table of contents ends with its page. */
const PAGE = /\s[IV]{1,3}\.\d+\s*$/;

/** The OCR may have misread one letter of the name. */
function routineHeadedBy(line: string): string | undefined {
  const name = (FORTRAN_HEADING.exec(line) ?? ASSEMBLER_HEADING.exec(line))?.[1];
  if (!name || name in ROUTINES) return name;
  return Object.keys(ROUTINES).find((known) => distance(known, name) === 1);
}

export const isThesis = (text: string): boolean =>
  /vangheluwe/i.test(text.slice(0, 5000)) && text.split('\n', 20_000).some(routineHeadedBy);

function listingsOf(lines: readonly string[]): Thesis['listings'] {
  const listings: Record<string, PrintedLine[]> = {};
  let open: PrintedLine[] | undefined;
  for (const line of lines) {
    const routine = routineHeadedBy(line);
    if (routine) listings[routine] = open = [];
    const [, number, text = ''] = NUMBERED.exec(line) ?? (routine ? ['', '1', line] : []);
    if (!number) continue;
    open?.push({ number: Number(number), text: text.trim() });
    if (END.test(text)) open = undefined;
  }
  return listings;
}

function sectionsOf(lines: readonly string[]): Thesis['sections'] {
  const headings = lines.flatMap((line, at) => {
    const [, chapter, section] = (!PAGE.test(line) && SECTION.exec(line)) || [];
    return chapter || section ? [{ number: chapter ?? section.replaceAll(';', '.'), at }] : [];
  });
  const listingsStart = lines.findIndex(routineHeadedBy);
  return Object.fromEntries(
    headings.map(({ number, at }, index) => {
      const next = headings.slice(index + 1).find((later) => !later.number.startsWith(`${number}.`));
      const text = lines.slice(at, next?.at ?? listingsStart).join('\n');
      return [
        number,
        text
          .replace(/^(#+ *|```|---)/gm, '')
          .replace(/\n{3,}/g, '\n\n')
          .trim(),
      ];
    }),
  );
}

/** The university gives the thesis as a PDF, so that is what a reader will try first. */
export function refusePdf(bytes: Uint8Array): void {
  if (String.fromCharCode(...bytes.subarray(0, 4)) === '%PDF') throw new InputError(ROOM.pdf());
}

export function readThesis(bytes: Uint8Array): Thesis {
  refusePdf(bytes);
  checkSize(bytes.length, MOST_MEGABYTES);
  const lines = fileText(bytes)
    .split(/[\n\f]/)
    .map((line) => line.trimEnd());
  const listings = listingsOf(lines);
  if (Object.keys(listings).length < FEWEST_ROUTINES) throw new InputError(ROOM.notThesis());
  return { listings, sections: sectionsOf(lines) };
}
