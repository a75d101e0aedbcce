/** A computed table with no printed counterpart. The terminal, the CSV files and the report all show it. */
export interface Sheet {
  /** Its file is `name.csv`. */
  readonly name: string;
  readonly title: string;
  readonly header: readonly string[];
  readonly rows: readonly (readonly (string | number | null)[])[];
  readonly note?: string;
}
