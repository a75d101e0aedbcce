import { Readability } from '@mozilla/readability';
import { DomUtils } from 'htmlparser2';
import { parseHTML } from 'linkedom';
import type { Block } from '../document.ts';
import { parseHtml, type Tree, treeBlocks } from './html.ts';

/** The extractor's own threshold for trying again with looser rules. */
const USUAL_ARTICLE_LENGTH = 500;

/** Where a page leaves its layout unmarked, Mozilla's Readability finds the article by the weight of its text. */
export function findArticle(tree: Tree, title: string, length: number): { title: string; blocks: Block[] } {
  const { document } = parseHTML('<html><head><title></title></head><body></body></html>');
  document.title = title;
  document.body.innerHTML = DomUtils.getOuterHTML(tree, { encodeEntities: 'utf8' }).replace(
    /<\/?(html|head|body)\b[^>]*>|<!doctype[^>]*>/gi,
    '',
  );
  const found = new Readability(document, {
    charThreshold: Math.min(USUAL_ARTICLE_LENGTH, Math.ceil(length / 4)),
  }).parse();
  return { title: found?.title ?? title, blocks: treeBlocks(found?.content ? parseHtml(found.content) : tree) };
}
