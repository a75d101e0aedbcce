export const INDEX_LIMITS = {
  textMegabytes: 32,
  docxMegabytes: 200,
  nesting: 2000,
} as const;
