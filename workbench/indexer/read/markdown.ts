import MarkdownIt from 'markdown-it';
import type { Block } from '../document.ts';
import { NOT_PROSE, parseHtml, treeBlocks, underTitle } from './html.ts';
import { DOCUMENT_LIMITS } from './limits.ts';

// Past its limit of nesting the parser drops text without a word, so ours must be met first.
const markdown = new MarkdownIt({ html: true, maxNesting: DOCUMENT_LIMITS.nesting + 10 });

const FRONT_MATTER = /^\s*(?:---[ \t]*\n(.*?)\n(?:---|\.\.\.)|\+\+\+[ \t]*\n(.*?)\n\+\+\+)[ \t]*(?:\n|$)/s;
const NEEDS_NO_END = /^(br|hr|img|wbr|p|li|t[rdh]|d[dt])$/;

/**
 * A tag that is never closed is one that the author talks about, as in "use a <select>" or "List<String>".
 * An invisible space, which is dropped later, keeps it from being read as HTML and hiding what follows.
 */
function withStrayTagsAsText(text: string): string {
  const lower = text.replace(/[A-Z]+/g, (capitals) => capitals.toLowerCase());
  const found = new Map<string, number>();
  const next = (mark: string, from: number): number => {
    if ((found.get(mark) ?? -1) < from) found.set(mark, (lower.indexOf(mark, from) + 1 || Infinity) - 1);
    return found.get(mark) as number;
  };
  const closed = new Set(lower.match(/(?<=<\/)[a-z][a-z\d-]*/g));
  return text.replace(/<(?:!--|([a-z][a-z\d-]*)(?=[\s>]))/gi, (opening, tag: string | undefined, at: number) => {
    const name = tag?.toLowerCase();
    const hides = name === undefined || NOT_PROSE.has(name);
    if (!hides && (closed.has(name) || NEEDS_NO_END.test(name) || /^[^>]*=/.test(text.slice(at, at + 80))))
      return opening;
    const end = hides ? next(name ? `</${name}` : '-->', at) : Infinity;
    const startsLine = /(^|\n) *$/.test(text.slice(Math.max(0, at - 8), at));
    return end < (startsLine ? Infinity : next('\n\n', at)) ? opening : `<\u200b${opening.slice(1)}`;
  });
}

async function splitFrontMatter(text: string): Promise<{ title: string; body: string }> {
  const [whole, yaml, toml] = FRONT_MATTER.exec(text) ?? [];
  if (whole === undefined) return { title: '', body: text };
  const { yamlTitle, tomlTitle } = await import('./front-matter.ts');
  const title = yaml === undefined ? tomlTitle(toml) : yamlTitle(yaml);
  return title === undefined ? { title: '', body: text } : { title, body: text.slice(whole.length) };
}

/** MkDocs indents the text of a note, which plain Markdown would take for code. */
const ADMONITION = /^(?:!!!|\?\?\?\+?|===) [\w -]*(?:"(.*)" *)?\n((?:(?: {4}|\t).*(?:\n|$)| *\n)*)/gm;
/** The shortcodes of Hugo, the tags of Jekyll, and the imports of MDX. */
const TEMPLATE_MARK = /\{\{[<%][^{}\n]*[>%]\}\}|\{%[^{}\n]*%\}|^import [^\n'"]* from ['"][^\n'"]*['"];?$/gm;

const withoutSiteSyntax = (text: string): string =>
  text
    .replace(ADMONITION, (_, title = '', note: string) => `${title}\n\n${note.replace(/^( {4}|\t)/gm, '')}`)
    .replace(TEMPLATE_MARK, '');

export async function markdownBlocks(text: string): Promise<Block[]> {
  const { title, body } = await splitFrontMatter(text);
  const plain = withoutSiteSyntax(body);
  const source = plain.includes('<') ? withStrayTagsAsText(plain) : plain;
  return underTitle(title, treeBlocks(parseHtml(markdown.render(source))));
}
