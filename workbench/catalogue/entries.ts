/** What a catalogue file says of each document, column by column, before any is chosen or indexed. */
export interface Entries {
  readonly titles: readonly string[];
  readonly ids?: readonly string[];
  readonly categories?: readonly string[];
  /** Documents are indexed by these columns or, where there are none, by their titles and abstracts. */
  readonly keywordLists: readonly (readonly string[])[];
  /** The one or two characters that separate keywords in a list. */
  readonly separators: string;
  readonly abstracts?: readonly string[];
}
