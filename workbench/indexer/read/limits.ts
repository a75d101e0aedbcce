export const DOCUMENT_LIMITS = {
  /** A text file, or the unpacked text of a Word file. */
  textMegabytes: 32,
  /** A Word or PDF file, with its images. */
  fileMegabytes: 200,
  nesting: 2000,
} as const;
