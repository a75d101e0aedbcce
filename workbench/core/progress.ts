/** Told how far a long job has come. A job may call it a few thousand times a second. */
export type Progress = (stage: string, done: number, total: number) => void;
