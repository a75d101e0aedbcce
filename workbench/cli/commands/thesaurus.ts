export { methodsCommands as default } from '../old/methods.ts';
