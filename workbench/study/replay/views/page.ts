/** A report as one HTML page that needs no other file and no script. */
import { type Words, wordsIn } from '../../../core/words.ts';
import { escapeMarkup } from '../../../report/markup.ts';
import { htmlPage } from '../../../report/page.ts';
import { type Table, tableHtml } from '../../../report/table.ts';
import type { Report } from '../report.ts';
import type { StudyFigure } from './figures.ts';
import { type PartView, presentReport, verdictTable } from './present.ts';

const styleIn = (t: Words): string => `
h2 { margin-top: 3rem; padding-top: 1rem; border-top: 1px solid #ccc }
.notice, blockquote { margin: 1rem 0; padding: .7rem 1rem; border-left: 4px solid #b58900; background: #fdf6e3 }
blockquote { border-color: #1c5080; background: #eef3f8; overflow-wrap: anywhere }
.reproduced { background: #cdeccb } .fitted { background: #e4eaf2 } .predicted { background: #a9dfe9 }
.compatible { background: #eee9c8 } .differs { background: #fbd9c9 } .uncheckable { color: #595959; font-style: italic }
.title { font-weight: 600 }
td { white-space: pre-wrap }
.id { font: .8rem/1.6 ui-monospace, monospace; overflow-wrap: anywhere }
.grids { display: flex; flex-wrap: wrap; gap: 0 2.5rem }
.grids > div { max-width: 100% }
.grids td, .grids th { white-space: nowrap; padding: .2rem .35rem }
.grids a { color: inherit; text-decoration: none }
.notes tr, .claims tr { display: flex; flex-wrap: wrap; gap: .15rem .8rem; padding: .45rem 0; border-bottom: 1px solid #ddd }
.notes table, .claims table, .notes tbody, .claims tbody { display: block }
.notes td, .claims td { border: 0; padding: 0 .25rem; text-align: left }
.notes td, .claims td:first-child, .remarks { flex-basis: 100% }
.claims td:first-child { font-weight: 600; scroll-margin-top: 2rem }
.claims thead, .claims td:empty { display: none }
.claims .id { margin-left: auto }
.claims ::before, .remarks { color: #555 }
.claims .printed::before { content: "${t('printed', 'imprimé')} " }
.claims .computed::before { content: "${t('computed', 'calculé')} " }
.claims .chance::before { content: "${t('chance', 'hasard')} " }
tr:has(:target) { background: #fff2b8 }
summary { padding: .5rem 0; cursor: pointer; color: #1c5080 }
figure { margin: 1.5rem 0 } figure .table > svg { min-width: 48rem }
@media (max-width: 40rem) {
  h1 { font-size: 1.6rem } h2 { font-size: 1.25rem }
  .contents th:nth-child(n+3) { writing-mode: vertical-rl; rotate: 180deg; text-align: left }
  .contents td, .contents th { padding: .2rem .15rem; font-size: .75rem }
  .contents td:first-child { padding-left: 0; font-size: .7rem }
}`;

const each = <Item>(items: readonly Item[], html: (item: Item) => string): string => items.map(html).join('');
const paragraph = (text: string): string => `<p>${escapeMarkup(text)}</p>\n`;

function tableIn(t: Words, style = ''): (table: Table) => string {
  return (table) => (table.rows.length > 0 ? `<div${style && ` class="${style}"`}>${tableHtml(table, t)}</div>` : '');
}

const figureHtml = ({ svg, caption }: StudyFigure): string =>
  `<figure><div class="table" tabindex="0">${svg}</div><figcaption class="note">${escapeMarkup(caption)}</figcaption></figure>`;

function partHtml(part: PartView, figures: readonly StudyFigure[], t: Words): string {
  const claims = tableIn(t, 'claims')(part.claims);
  const { length } = part.claims.rows;
  const comparison = [
    `<div class="grids">${each(part.grids, tableIn(t))}</div>`,
    tableIn(t, 'notes')(part.notes),
    `<details><summary>${t(`All ${length} claims`, `Les ${length} chiffres, un à un`)}</summary>${claims}</details>`,
  ];
  return [
    `<h2 id="${escapeMarkup(part.name)}">${escapeMarkup(part.title)}</h2>`,
    each(part.paragraphs, paragraph),
    ...(part.grids.length > 0 ? comparison : [claims]),
    ...figures.filter((figure) => figure.part === part.name).map(figureHtml),
    ...part.sheets.map(tableIn(t)),
  ].join('\n');
}

function ledgerHtml(report: Report, figures: readonly StudyFigure[], t: Words): string[] {
  const view = presentReport(report);
  return [
    tableIn(t, 'contents')(view.contents),
    tableIn(t)(verdictTable(view.verdicts)),
    each([...view.paragraphs, ...view.method], paragraph),
    view.noLongerFit ? tableIn(t)(view.noLongerFit) : '',
    `<h2 id="cite">${t('How to cite this run', 'Pour citer ce calcul')}</h2>`,
    `<blockquote>${escapeMarkup(view.citation)}</blockquote>`,
    paragraph(
      t(
        'To cite one claim, add its id, which is also its anchor in this page. With the id after “replay”, the command shows that claim alone.',
        'Pour citer un chiffre, ajoutez son identifiant, qui est aussi son ancre dans cette page. Avec l’identifiant après « replay », la commande montre ce chiffre seul.',
      ),
    ),
    tableIn(t)(view.run),
    ...view.parts.map((part) => partHtml(part, figures, t)),
  ];
}

export function reportPage(report: Report, figures: readonly StudyFigure[]): string {
  const { title, notice, language, paragraphs = [], ledger, parts, sheets } = report;
  const t = wordsIn(language);
  const body = [
    `<h1>${escapeMarkup(title)}</h1><p class="notice">${escapeMarkup(notice)}</p>`,
    ...paragraphs.map(paragraph),
    ...(ledger ? ledgerHtml(report, figures, t) : []),
    ...sheets.map(tableIn(t)),
    ...figures.filter((figure) => !parts.some(({ name }) => name === figure.part)).map(figureHtml),
  ];
  return htmlPage({ title, language, style: styleIn(t), body: body.join('\n') });
}
