export { indexerCommands as default } from '../old/indexer.ts';
