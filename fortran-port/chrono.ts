import { routine } from '../emulator/routine.ts';

/** CHRONO: starts the stopwatch, or with IARG 2 prints the processor time since it was started. */
export const CHRONO = routine('CHRONO', { takes: ['iarg'] }, (m) => {
  let ibegin = 0;

  return (iarg: number): void => {
    if (iarg !== 2) { // 6
      m.print("1H0,T10,10(1H*),' CHRONO IS INITIALIZED ',10(1H*)"); // 7-8
      const idm = m.clock.timex(); // 9
      ibegin = idm; // 10
      return; // 11
    }
    const idm = m.clock.timex(); // 12
    const itime = Math.trunc((idm - ibegin) / 10); // 13
    m.print("1H0/T10,10(1H*),' CHRONO IS STOPPED AT ',I10,' MSEC ',10(1H*)", itime); // 14-17
  };
});
