import { type DefaultTreeAdapterTypes, defaultTreeAdapter, parse } from 'parse5';
import { LimitError } from '../../core/errors.ts';
import type { Block } from '../document.ts';
import { wordSet } from '../language/language.ts';
import { INDEX_LIMITS } from '../settings.ts';
import { blockOf } from './block.ts';

type Node = DefaultTreeAdapterTypes.Node;
type Element = DefaultTreeAdapterTypes.Element;

/** The class of a heading that stands above `h1`, as Word's Title style does. */
export const DOCUMENT_TITLE = 'document-title';

const NOT_PROSE = wordSet('script style template noscript svg math nav pre select button textarea iframe rt del');
const INLINE = wordSet(`a abbr acronym b bdi bdo big cite code data dfn em font i ins kbd label mark nobr q ruby s samp
  small span strike strong sub sup time tt u var wbr o:p`);

const hasAttribute = ({ attrs }: Element, name: string, value?: string): boolean =>
  attrs.some((attribute) => attribute.name === name && (value === undefined || attribute.value === value));

function isProse(element: Element): boolean {
  if (NOT_PROSE.has(element.tagName) || hasAttribute(element, 'hidden')) return false;
  // A link in superscript is the call of a footnote.
  if (element.tagName === 'a' && element.parentNode?.nodeName === 'sup') return false;
  return !hasAttribute(element, 'role', 'navigation');
}

function parseWithinLimit(html: string): Node {
  let depth = 0;
  const treeAdapter = {
    ...defaultTreeAdapter,
    onItemPop: (): void => void depth--,
    onItemPush(): void {
      if (++depth > INDEX_LIMITS.nesting)
        throw new LimitError(`its elements are nested more than ${INDEX_LIMITS.nesting} deep`);
    },
  };
  return parse(html, { treeAdapter });
}

export function htmlBlocks(html: string): Block[] {
  const blocks: Block[] = [];
  let pageTitle: Block | undefined;
  let text = '';
  let inHeading = false;

  function take(depth?: number): Block | undefined {
    const block = blockOf(text, depth);
    text = '';
    return block;
  }

  function flush(depth?: number): void {
    const block = take(depth);
    if (block) blocks.push(block);
  }

  function visit(node: Node): void {
    if (defaultTreeAdapter.isTextNode(node)) text += node.value;
    if (!('childNodes' in node) || ('tagName' in node && !isProse(node))) return;
    const name = node.nodeName;
    if (INLINE.has(name)) node.childNodes.forEach(visit);
    else if (inHeading || name === 'br' || name === 'img') {
      text += ' ';
      node.childNodes.forEach(visit);
      text += ' ';
    } else visitBlock(node);
  }

  function visitBlock(node: DefaultTreeAdapterTypes.ParentNode): void {
    const name = node.nodeName;
    flush();
    const isHeading = /^h[1-6]$/.test(name);
    inHeading = isHeading;
    node.childNodes.forEach(visit);
    inHeading = false;
    if (name === 'title') pageTitle = take(0);
    else if (isHeading) flush(hasAttribute(node as Element, 'class', DOCUMENT_TITLE) ? 0 : Number(name[1]));
    else flush();
  }

  visit(parseWithinLimit(html));
  // The page's title mostly repeats its one main heading.
  const hasMainHeading = blocks.filter(({ depth = 2 }) => depth <= 1).length === 1;
  return pageTitle && !hasMainHeading ? [pageTitle, ...blocks] : blocks;
}
