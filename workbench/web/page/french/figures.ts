/** The words of the replay's figures in French. A legend's entry is kept about as short as its English. */
import { translator } from './translator.ts';

// biome-ignore format: a table
const translate = translator([
  ['Computed from reconstructions of the three collections, after the thesis’s {~}.', 'Calculé sur des reconstitutions des trois collections, d’après {0} du mémoire.'],
  ['Collection {} at 0.{#}', 'Collection {0} à 0,{1}'],
  ['Documents by their number of keywords', 'Les documents selon leur nombre de mots-clés'],
  ['Mean size of the classes', 'Taille moyenne des classes'],
  ['Number of classes of two or more', 'Nombre de classes de deux ou plus'],
  ['Keywords by the number of cliques that hold them', 'Les mots-clés selon le nombre de cliques qui les contiennent'],
  ['Keywords that remain in the thesaurus, by frequency', 'Mots-clés qui restent dans le thésaurus, par fréquence'],
  ['Documents clustered at each level', 'Documents regroupés à chaque niveau'],
  ['Branches of the documents’ dendrogram', 'Branches du dendrogramme des documents'],
  ['Keywords clustered at each level', 'Mots-clés regroupés à chaque niveau'],
  ['The break under the cosine and under Tanimoto’s measure', 'La cassure sous le cosinus et sous la mesure de Tanimoto'],
  ['Keywords', 'Mots-clés'],
  ['Threshold', 'Seuil'],
  ['Isolated keywords', 'Mots-clés isolés'],
  ['Level of dissimilarity', 'Niveau de dissimilarité'],
  ['Keywords in a class (log scale)', 'Mots-clés par classe (échelle log.)'],
  ['Cliques that hold the keyword', 'Cliques qui contiennent le mot-clé'],
  ['% of documents, cumulative', '% des documents, en cumul'],
  ['% of documents', '% des documents'],
  ['% of keywords', '% des mots-clés'],
  ['% in a clique', '% dans une clique'],
  ['components', 'composantes'],
  ['cliques and isolated keywords', 'cliques et mots-clés isolés'],
  ['components and isolated keywords', 'composantes et mots-clés isolés'],
  ['common to both', 'communes'],
  ['used once', '1 emploi'],
  ['twice', '2 fois'],
  ['{#} times', '{0} fois'],
  ['{#} or {#} times', '{0} ou {1} fois'],
  ['{#} times or more', '{0} fois ou plus'],
  ['as indexed', 'tels quels'],
  ['completed by the thesaurus', 'complétés par le thésaurus'],
  ['printed in 1975', 'imprimé en 1975'],
  ['cosine', 'cosinus'],
  ['The share of the documents that have at most so many keywords.', 'La part des documents qui ont au plus tant de mots-clés.'],
  ['With and without the isolated keywords, which count as classes of one.', 'Avec et sans les mots-clés isolés, comptés comme des classes d’un seul.'],
  ['The shaded band is the break between 0.70 and 0.75.', 'La bande grisée est la cassure entre 0,70 et 0,75.'],
  ['Where the three curves meet, chaining has ended and both methods give one thesaurus.', 'Là où les trois courbes se rejoignent, le chaînage a cessé et les deux méthodes donnent un même thésaurus.'],
  ['Each bar is split by how often its keywords are used.', 'Chaque barre est partagée selon la fréquence de ses mots-clés.'],
  ['The last takes {#} cliques or more.', 'La dernière réunit {0} cliques ou plus.'],
  ['A keyword used once and one used twice have a cosine of 0.707, so their links break together.', 'Un mot-clé employé une fois et un autre employé deux fois ont un cosinus de 0,707 : leurs liaisons cèdent ensemble.'],
  ['The share of the documents that have joined another in the single-link tree.', 'La part des documents qui en ont rejoint un autre dans l’arbre du lien simple.'],
  ['The classes left at each level, a lone document counting as one.', 'Les classes qui restent à chaque niveau, un document seul comptant pour une.'],
  ['The share of the used keywords that have joined another in their own single-link tree.', 'La part des mots-clés employés qui en ont rejoint un autre dans leur propre arbre du lien simple.'],
  ['The same links break just above 0.707 under the cosine, and just above 0.5 under Tanimoto’s measure.', 'Les mêmes liaisons cèdent juste au-dessus de 0,707 sous le cosinus, et de 0,5 sous la mesure de Tanimoto.'],
], [
  ['figures {} to {}', 'les figures {0} à {1}'],
  ['figures {} and {}', 'les figures {0} et {1}'],
  ['figure {}', 'la figure {0}'],
  ['section {}', 'la section {0}'],
]);

/** Sentence by sentence. One that is not known stays in English. */
export const figureTextInFrench = (text: string): string =>
  text
    .split(/(?<=\.) /)
    .map((sentence) => translate(sentence) ?? sentence)
    .join(' ');

export const figureInFrench = (svg: string): string => svg.replace(/(?<=>)[^<]+(?=<\/text>)/g, figureTextInFrench);
