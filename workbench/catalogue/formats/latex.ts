const ACCENTS: Readonly<Record<string, string>> = {
  '`': '\u0300',
  "'": '\u0301',
  '^': '\u0302',
  '~': '\u0303',
  '=': '\u0304',
  u: '\u0306',
  '.': '\u0307',
  '"': '\u0308',
  r: '\u030a',
  H: '\u030b',
  v: '\u030c',
  c: '\u0327',
  k: '\u0328',
};

const SYMBOLS = new Map(
  `oe œ OE Œ ae æ AE Æ aa å AA Å o ø O Ø l ł L Ł ss ß i ı textendash – textemdash — textquotesingle '
  textquoteright ’ alpha α beta β gamma γ delta δ epsilon ε lambda λ mu μ pi π sigma σ omega ω`
    .match(/\w+ \S/g)
    ?.map((pair) => pair.split(' ') as [string, string]),
);

/** The words of a BibTeX field: accents become letters, and braces and changes of font go. */
export function withoutLatex(field: string): string {
  return field
    .replace(
      /\\([`'^~=."]|[urHvck](?![a-zA-Z]))\s*(?:\{\s*\\?([a-zA-Z])\s*\}|\\([ij])(?![a-zA-Z]) ?|([a-zA-Z]))/g,
      (_, accent: string, braced, dotless, bare) => (braced ?? dotless ?? bare) + ACCENTS[accent],
    )
    .replace(/\\([a-zA-Z]+) ?|\\(.)|[{}$]|~|-{2,3}/g, (mark, name?: string, escaped?: string) => {
      if (name)
        return (
          SYMBOLS.get(name) ?? (/^(text|math|emph|mkbib|ensuremath|url|(em|it|bf|sc|rm)$)/.test(name) ? '' : `${name} `)
        );
      if (escaped) return '-/'.includes(escaped) ? '' : escaped;
      return { '~': ' ', '--': '–', '---': '—' }[mark] ?? '';
    })
    .normalize('NFC');
}
