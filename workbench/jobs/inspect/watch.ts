import { watch as unchecked } from '../../../emulator/probe.ts';
import { ROUTINES } from '../../../fortran-port/routines.ts';
import { CALLBACK, checkOptions, checkValue } from '../../core/options/check.ts';
import { objectKind } from '../../core/options/option.ts';
import { ROUTINE_CALL } from '../../report/wording/routine-call.ts';

const ROUTINE = objectKind((value) => Object.values<unknown>(ROUTINES).includes(value), ROUTINE_CALL.routine());

const HOOKS = {
  onCall: { kind: CALLBACK, describe: 'Told of each call, with the arguments by name' },
  onReturn: { kind: CALLBACK, describe: 'Told of each return, with the arguments and the result' },
  onPrint: { kind: CALLBACK, describe: "Told of each of the routine's own PRINT statements" },
};

/** A probe on one of `ROUTINES`, to give to a job. */
export const watch: typeof unchecked = (routine, hooks) => {
  checkValue('routine', ROUTINE, routine);
  checkOptions(HOOKS, checkValue('hooks', objectKind(), hooks));
  return unchecked(routine, hooks);
};
