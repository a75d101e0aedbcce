declare module 'bibtex-parse' {
  export interface Value {
    readonly name: string;
    readonly value: string | number | null | Value[];
    readonly datatype: string;
  }
  export interface Item extends Value {
    readonly itemtype: 'entry' | 'string' | 'comment' | 'preamble';
    readonly fields: readonly Value[];
  }
  const bibtex: { parse(text: string): Item[] };
  export default bibtex;
}
