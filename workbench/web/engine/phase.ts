import type { Progress } from '../../core/progress.ts';

/** What the worker is busy with. The page has the words for each. */
export type Phase = 'reading' | 'aster' | 'search' | 'counting' | 'drawing' | 'mending';

/** Gives the listener for one phase. */
export type During = (phase: Phase) => Progress;
