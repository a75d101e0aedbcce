/** One page in which to search and browse a thesaurus. It holds the thesaurus as data, and draws only what is in view. */

import { frequencies } from '../../core/collection.ts';
import type { Words } from '../../core/words.ts';
import { escapeMarkup } from '../../report/markup.ts';
import { htmlPage } from '../../report/page.ts';
import { documents, keywords } from '../../report/wording/thesaurus.ts';
import { voiceOf } from './language.ts';
import { PAGE_SCRIPT } from './page-script.ts';
import { altLabelsOf, broaderOf, describeSettings, type View } from './view.ts';

const STYLE = `
body { max-width: 72rem; font-family: system-ui, sans-serif; overflow-wrap: anywhere }
h1 { margin: 0; font-family: Georgia, serif }
h2 { margin: 0 }
h3 { margin: 1rem 0 .2rem; font-size: .8rem; letter-spacing: .05em; text-transform: uppercase; color: #555 }
p { margin: .3rem 0 }
input { box-sizing: border-box; width: 100%; margin: .6rem 0; padding: .5rem .7rem; font: inherit; border: 1px solid #888; border-radius: .3rem }
button { padding: .3rem .8rem; font: inherit; color: inherit; background: none; border: 1px solid #888; border-radius: 1rem; cursor: pointer }
button[aria-pressed=true] { color: #fff; background: #1c5080; border-color: #1c5080 }
nav { display: flex; flex-wrap: wrap; gap: .4rem; margin-bottom: .6rem }
main { display: grid; grid-template-columns: minmax(0, 3fr) minmax(0, 2fr); gap: 1rem 2rem; align-items: start }
a { text-decoration-color: #b9c8d6; text-underline-offset: .2em }
a:hover { text-decoration-color: currentcolor }
ul { margin: 0; padding: 0; list-style: none }
li { padding: .2rem 0 }
#list > ul > li { border-top: 1px solid #e4e1d6 }
#list li li { margin-left: 1.2rem }
#list li li > a:first-child { margin-left: 1.8rem }
.opener { width: 1.8rem; padding: 0; border: 0 }
.opener::before { content: '▸' }
.opener[aria-expanded=true]::before { content: '▾' }
.class { display: flex; gap: .8rem }
.class > small { flex: 0 0 2.2rem; padding-top: .15rem; text-align: right }
small { color: #555; font-variant-numeric: tabular-nums }
#entry { position: sticky; top: 1rem; box-sizing: border-box; max-height: calc(100vh - 2rem); overflow: auto; padding: 1rem; background: #fff; border: 1px solid #ccc; border-radius: .3rem; outline: none }
#entry > button { float: right }
@media (max-width: 44rem) {
  main { grid-template-columns: minmax(0, 1fr) }
  #entry { position: fixed; inset: auto 0 0; max-height: 60vh; box-shadow: 0 -.3rem 1rem #0003 }
  #entry.empty { display: none }
  #list { padding-bottom: 60vh }
}
`;

function wordsOfPage({ settings, counts }: View, t: Words) {
  return {
    classes: t('Classes', 'Classes'),
    hierarchy: t('Hierarchy', 'Hiérarchie'),
    all: t('A to Z', 'De A à Z'),
    classesHint: counts
      ? t(
          'Keywords that go together, strongest first. The number counts the documents that carry two of them or more.',
          'Les mots-clés qui vont ensemble, les plus sûrs d’abord. Le nombre compte les documents qui en portent au moins deux.',
        )
      : t('The number is that of the class.', 'Le nombre est le numéro de la classe.'),
    hierarchyHint: t(
      'A broader keyword is on nearly all the documents of a narrower one, and on many more.',
      'Un terme générique figure sur presque tous les documents d’un terme spécifique, et sur bien d’autres.',
    ),
    allHint:
      settings.of === 'keywords'
        ? t('Each keyword, with its number of documents.', 'Chaque mot-clé, avec son nombre de documents.')
        : '',
    found: t('Found:', 'Résultats :'),
    more: t('Show more', 'Afficher la suite'),
    close: t('Close', 'Fermer'),
    choose: t('Choose an entry to see what goes with it.', 'Choisissez une entrée pour voir ce qui va avec elle.'),
    documents: t('Documents:', 'Documents :'),
    usedFor: t('Used for', 'Employé pour'),
    broader: t('Broader', 'Termes génériques'),
    narrower: t('Narrower', 'Termes spécifiques'),
    alone: t('It is in no class.', 'Cette entrée n’est dans aucune classe.'),
  };
}

export function* html(view: View): Iterable<string> {
  const { collection, names, classes, counts, settings } = view;
  const { tag, t } = voiceOf(view);
  const uses = settings.of === 'keywords' ? frequencies(collection) : [];
  const entries = names.map((name, object) => [
    name,
    uses[object] ?? 0,
    altLabelsOf(view, object),
    broaderOf(view, object),
  ]);
  // Nothing in the data can then close its element.
  const data = JSON.stringify({ words: wordsOfPage(view, t), tag, entries, classes, counts }).replaceAll(
    '<',
    '\\u003c',
  );
  const title = t('Thesaurus', 'Thésaurus');
  const sizes = [
    documents(t, collection.titles.length),
    keywords(t, collection.keywords.length),
    t.count(classes.length, 'class', 'classe'),
  ];
  const search = t('Search', 'Chercher');
  yield htmlPage({
    title,
    language: t.language,
    style: STYLE,
    script: PAGE_SCRIPT,
    body: `<header><h1>${title}</h1>
<p class="note">${sizes.join(', ')}. ${escapeMarkup(describeSettings(settings, t))}.</p>
<input type="search" aria-label="${search}" placeholder="${search}"><nav></nav></header>
<main><div><p id="hint" class="note" role="status"></p><div id="list"></div></div><div id="entry" tabindex="-1"></div></main>
<noscript>${t('This page needs JavaScript.', 'Cette page demande JavaScript.')}</noscript>
<script type="application/json" id="data">${data}</script>`,
  });
}
