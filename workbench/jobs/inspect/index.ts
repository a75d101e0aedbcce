export { type AssemblerLine, disassemble } from './disassemble.ts';
export { type HexRow, hexDump } from './hex-dump.ts';
export { listPackFiles, type PackFileSummary } from './pack-files.ts';
export { decodePackRecord, type PackField, type PackItem, type PackRecord, type PackRecordKind } from './records.ts';
export * from './storage-map.ts';
