/** What the page runs. Users' text only ever becomes text nodes. */
export const PAGE_SCRIPT = String.raw`
const { words, tag, entries, classes, counts } = JSON.parse(document.getElementById('data').textContent);
const [search, nav, hint, list, entry] = ['input', 'nav', '#hint', '#list', '#entry'].map((name) => document.querySelector(name));
const PAGE = 200;
const fold = (text) => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().replaceAll('œ', 'oe').replace(/[\s\p{Pd}'’]+/gu, ' ').trim();
const terms = entries.map(([label, uses, others, broader], number) => ({ number, label, uses, others, broader, narrower: [], classes: [] }));
for (const term of terms) {
  term.broader = term.broader.map((number) => terms[number]);
  for (const above of term.broader) above.narrower.push(term);
}
classes.forEach((members, number) => members.forEach((member) => terms[member].classes.push(number)));
const commonestFirst = (some) => [...some].sort((one, other) => other.uses - one.uses);

function element(name, properties, ...children) {
  const made = Object.assign(document.createElement(name), properties);
  for (const child of children.flat()) made.append(child);
  return made;
}
const link = (term) => element('a', { href: '#' + term.number, lang: tag }, term.label);
const counted = (term) => [link(term), ' ', element('small', {}, term.uses || '')];
const termRow = (term) => element('li', {}, counted(term));
const foundRow = (term) => element('li', {}, counted(term), element('small', { lang: tag }, term.others.map((other) => ' · ' + other)));
const classRow = (number) =>
  element('li', { className: 'class' }, element('small', {}, counts ? counts[number] : number + 1),
    element('span', {}, classes[number].flatMap((member) => ['; ', link(terms[member])]).slice(1)));

function branchRow(term) {
  if (term.narrower.length === 0) return termRow(term);
  const below = element('div', { hidden: true });
  const opener = element('button', { className: 'opener', ariaExpanded: 'false', ariaLabel: words.narrower + ' (' + term.label + ')' });
  opener.onclick = () => {
    if (!below.firstChild) below.append(...paged(commonestFirst(term.narrower), branchRow));
    below.hidden = !below.hidden;
    opener.ariaExpanded = !below.hidden;
  };
  return element('li', {}, opener, counted(term), below);
}

function paged(items, row) {
  const rows = element('ul', {});
  const more = element('button', {}, words.more);
  more.onclick = () => {
    rows.append(...items.slice(rows.children.length, rows.children.length + PAGE).map(row));
    more.hidden = rows.children.length === items.length;
  };
  more.onclick();
  return [rows, more];
}

const { compare } = new Intl.Collator(document.documentElement.lang, { numeric: true });
const tops = terms.filter((term) => term.broader.length === 0 && term.narrower.length > 0);
const views = {
  ...(classes.length > 0 && { classes: () => paged([...classes.keys()], classRow) }),
  ...(tops.length > 0 && { hierarchy: () => paged(commonestFirst(tops), branchRow) }),
  all: () => paged([...terms].sort((one, other) => compare(one.label, other.label)), termRow),
};
let view = Object.keys(views)[0];

function matches(asked) {
  const parts = asked.split(' ');
  const found = commonestFirst(terms.filter((term) => {
    term.keys ??= [term.label, ...term.others].map(fold);
    return term.keys.some((key) => parts.every((part) => key.includes(part)));
  }));
  return found.sort((one, other) => other.keys.includes(asked) - one.keys.includes(asked));
}

function showList() {
  const asked = fold(search.value);
  const found = asked && matches(asked);
  hint.textContent = found ? words.found + ' ' + found.length : words[view + 'Hint'];
  list.replaceChildren(...(found ? paged(found, foundRow) : views[view]()));
  for (const button of nav.children) button.setAttribute('aria-pressed', !found && button.name === view);
}

function showEntry(term) {
  entry.className = term ? '' : 'empty';
  if (!term) return entry.replaceChildren(element('p', { className: 'note' }, words.choose));
  const part = (heading, items, row) => (items.length > 0 ? [element('h3', {}, heading), ...paged(items, row)] : []);
  entry.replaceChildren(
    element('button', { onclick: () => (location.hash = 'none') }, words.close),
    element('h2', { lang: tag }, term.label),
    element('p', { className: 'note' }, term.uses ? words.documents + ' ' + term.uses : ''),
    ...part(words.usedFor, term.others, (other) => element('li', { lang: tag }, other)),
    ...part(words.broader, term.broader, termRow),
    ...part(words.narrower, commonestFirst(term.narrower), termRow),
    ...part(words.classes, term.classes, classRow),
    element('p', { className: 'note' }, term.classes.length > 0 ? '' : words.alone),
  );
  entry.scrollTop = 0;
}

const chosen = () => (/^#\d+$/.test(location.hash) ? terms[location.hash.slice(1)] : undefined);
onhashchange = () => {
  showEntry(chosen());
  entry.focus({ preventScroll: true });
};
for (const name of Object.keys(views)) {
  const onclick = () => {
    [view, search.value] = [name, ''];
    showList();
  };
  nav.append(element('button', { name, onclick }, words[name]));
}
search.oninput = showList;
search.onkeydown = ({ key }) => key === 'Enter' && list.querySelector('a')?.click();
showList();
showEntry(chosen());
`;
