export { retrievalCommands as default } from '../old/retrieval.ts';
