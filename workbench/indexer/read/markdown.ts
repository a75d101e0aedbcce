import MarkdownIt from 'markdown-it';
import { escapeMarkup } from '../../report/markup.ts';
import type { Block } from '../document.ts';
import { htmlBlocks } from './html.ts';

const FRONT_MATTER = /^\s*---[ \t]*\r?\n(?=[\w-]+:)(.*?)\r?\n(?:---|\.\.\.)[ \t]*(?:\r?\n|$)/s;

const markdown = new MarkdownIt({ html: true });

export function markdownBlocks(text: string): Block[] {
  const [frontMatter = '', fields = ''] = FRONT_MATTER.exec(text) ?? [];
  const title =
    /^title:(.*)$/im
      .exec(fields)?.[1]
      .trim()
      .replace(/^(["'])(.*)\1$/, '$2') ?? '';
  return htmlBlocks(`<title>${escapeMarkup(title)}</title>${markdown.render(text.slice(frontMatter.length))}`);
}
