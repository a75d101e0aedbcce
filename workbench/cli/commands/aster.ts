export { machineCommands as default } from '../old/machine.ts';
