export const toJson = (value: unknown): string => `${JSON.stringify(value)}\n`;
