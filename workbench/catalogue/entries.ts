/** A column of keyword lists, and the characters that separate its keywords. */
export interface KeywordLists {
  readonly cells: readonly string[];
  readonly separators: string;
}

/** What a catalogue file says of each document, column by column, before any is chosen or indexed. */
export interface Entries {
  readonly titles: readonly string[];
  readonly ids?: readonly string[];
  readonly categories?: readonly string[];
  /** Documents are indexed by these lists or, where there are none, by their titles and abstracts. */
  readonly keywordLists: readonly KeywordLists[];
  readonly abstracts?: readonly string[];
}
