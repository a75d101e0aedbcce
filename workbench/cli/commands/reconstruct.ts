export { reconstructCommands as default } from '../old/reconstruct.ts';
