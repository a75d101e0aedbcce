/** HTML as titles and paragraphs. Markdown and Word documents come through here too. */
import { DomHandler, DomUtils, Parser } from 'htmlparser2';
import { LimitError } from '../../core/errors.ts';
import { DOCUMENTS } from '../../report/wording/documents.ts';
import type { Block } from '../document.ts';
import { wordSet } from '../language/language.ts';
import { blockOf, LONGEST_TITLE } from './block.ts';
import { DOCUMENT_LIMITS } from './limits.ts';

export type Tree = DomHandler['root'];
export type Element = ReturnType<typeof DomUtils.findAll>[number];
type Node = Tree['children'][number];

/** The attribute that gives a heading a depth other than its tag's. Word's Title style has 0. */
export const DEPTH = 'data-title-depth';

export const NOT_PROSE = wordSet(
  'title script style template noscript svg math nav pre select button textarea iframe rt del',
);
export const INLINE =
  wordSet(`a abbr acronym b bdi bdo big cite code data dfn em font i ins kbd label mark nobr q ruby s samp
  small span strike strong sub sup time tt u var wbr o:p`);

export function isProse({ name, attribs, parent }: Element): boolean {
  if (NOT_PROSE.has(name) || attribs.role === 'navigation') return false;
  if (attribs.hidden !== undefined && attribs.hidden !== 'until-found') return false;
  // A page that hides its whole body shows it again by a script.
  if (
    attribs.style &&
    !/^(html|body)$/.test(name) &&
    /display\s*:\s*none|visibility\s*:\s*hidden/i.test(attribs.style)
  ) {
    return false;
  }
  // A link in superscript is the call of a footnote.
  return !(name === 'a' && (parent as Element | null)?.name === 'sup');
}

function headingDepth({ name, attribs }: Element): number | undefined {
  return /^h[1-6]$/.test(name) ? Number(attribs[DEPTH] ?? name[1]) : undefined;
}

class LimitedHandler extends DomHandler {
  override onopentag(name: string, attributes: Record<string, string>): void {
    const limit = DOCUMENT_LIMITS.nesting;
    if (this.tagStack.length > limit) throw new LimitError(DOCUMENTS.tooDeep({ limit }));
    super.onopentag(name, attributes);
  }
}

/** `<script/>` closes itself, as in XHTML. Were it left open, it would swallow the page. */
export function parseHtml(html: string): Tree {
  const handler = new LimitedHandler();
  new Parser(handler, { recognizeSelfClosing: true, recognizeCDATA: true }).end(html);
  return handler.root;
}

export function treeBlocks(tree: Tree | Element): Block[] {
  const blocks: Block[] = [];
  let text = '';
  let inHeading = false;

  function flush(depth?: number): void {
    const block = blockOf(text, depth);
    if (block) blocks.push(block);
    text = '';
  }

  function visit(node: Node): void {
    if (DomUtils.isText(node)) text += node.data;
    if (DomUtils.isCDATA(node)) node.children.forEach(visit);
    if (!DomUtils.isTag(node) || !isProse(node)) return;
    if (INLINE.has(node.name)) node.children.forEach(visit);
    else if (inHeading || node.name === 'br' || node.name === 'img') {
      text += ' ';
      node.children.forEach(visit);
      text += ' ';
    } else visitBlock(node);
  }

  function visitBlock(element: Element): void {
    const depth = headingDepth(element);
    flush();
    // A heading that is never closed takes in the paragraphs after it.
    inHeading = depth !== undefined && DomUtils.textContent(element).trim().length <= LONGEST_TITLE;
    element.children.forEach(visit);
    inHeading = false;
    flush(depth);
  }

  tree.children.forEach(visit);
  flush();
  return blocks;
}

/** The blocks with a title above them all, which takes the place of a heading that says the same. */
export function underTitle(text: string, blocks: readonly Block[]): Block[] {
  const title = blockOf(text, 0);
  if (!title) return [...blocks];
  const same = blocks.find(
    (block) => block.depth !== undefined && block.text.toLowerCase() === title.text.toLowerCase(),
  );
  const others = blocks.filter((block) => block !== same);
  const isTop = same && others.every(({ depth = Infinity }) => depth > (same.depth as number));
  return [isTop ? same : title, ...others];
}
