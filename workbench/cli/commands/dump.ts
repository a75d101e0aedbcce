export { inspectCommands as default } from '../old/inspect.ts';
