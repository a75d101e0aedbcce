export { studyCommands as default } from '../old/study.ts';
