/** The frame of a page that essaim writes: one file, which asks nothing of the network. */
import type { Language } from '../core/words.ts';
import { escapeMarkup } from './markup.ts';

export interface Page {
  readonly title: string;
  readonly language: Language;
  /** HTML, in which the caller has escaped all text. */
  readonly body: string;
  readonly style?: string;
  /** Our own code. It holds no user's text, and reads what it needs from the body. */
  readonly script?: string;
}

const STYLE = `
body { margin: 0 auto; max-width: 62rem; padding: 1rem; font: 1rem/1.5 Georgia, serif; color: #222; background: #fdfcf8 }
h1, h2, h3 { line-height: 1.2 }
a { color: #1c5080 }
:target { background: #fff2b8 }
.note { color: #555; font-size: .9rem }
.table { overflow-x: auto; margin: 1rem 0 }
table { border-collapse: collapse; font: .9rem/1.4 system-ui, sans-serif; font-variant-numeric: tabular-nums }
caption { text-align: left; font-weight: 600 }
th, td { padding: .2rem .5rem; border-bottom: 1px solid #ddd; text-align: left; vertical-align: top }
.right { text-align: right }
svg { max-width: 100%; height: auto }
`;

export function htmlPage({ title, language, body, style = '', script }: Page): string {
  const policy = `default-src 'none'; style-src 'unsafe-inline'${script ? "; script-src 'unsafe-inline'" : ''}`;
  return `<!doctype html>
<html lang="${language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>${escapeMarkup(title)}</title>
<style>${STYLE}${style}</style>
${body}
${script ? `<script>${script}</script>\n` : ''}</html>
`;
}
