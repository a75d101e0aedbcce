/** What ends a program abnormally: a bad address, a card that cannot be converted, a record that does not exist. */
export class ProgramCheck extends Error {
  override name = 'ProgramCheck';
}

/** FORTRAN's STOP, which ends the program from any depth. */
export class Stop extends Error {}
