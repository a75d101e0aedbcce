/** What a whole job used, over all its programs. */
import { type Account, accountOf, type FileAccount } from '../../../emulator/account.ts';
import { INSTRUCTIONS_PER_SECOND } from '../../../emulator/clock.ts';
import { sum } from '../../core/numbers.ts';
import { checkValue } from '../../core/options/check.ts';
import { objectKind } from '../../core/options/option.ts';
import { ENGLISH, type Words } from '../../core/words.ts';
import { type Column, type Table, tableText } from '../../report/table.ts';
import { JOBS } from '../../report/wording/jobs.ts';
import type { JobRecord } from '../job.ts';

/** The storage is the most that one program used, and a file has the size at which the job left it. */
export interface JobAccount extends Account {
  readonly programs: readonly (Account & { readonly program: string })[];
}

const JOB = objectKind<JobRecord>(
  ({ machines }) => Array.isArray(machines) && machines.length > 0,
  JOBS.wantedFrom({ maker: 'runAster' }),
);

const ACCOUNT = objectKind<JobAccount>(
  ({ programs }) => Array.isArray(programs),
  JOBS.wantedFrom({ maker: 'jobAccount' }),
);

/** Of a job's result, or of its `JobError`. */
export function jobAccount(job: JobRecord): JobAccount {
  const programs = checkValue('job', JOB, job).machines.map((machine) => {
    const [program] = machine.linked.keys();
    return { program, ...accountOf(machine) };
  });
  const total = (of: (account: Account) => number): number => sum(programs.map(of));
  const files = new Map<string, FileAccount>();
  for (const file of programs.flatMap((account) => account.files)) {
    const { reads = 0, writes = 0 } = files.get(file.name) ?? {};
    files.set(file.name, { ...file, reads: reads + file.reads, writes: writes + file.writes });
  }
  return {
    programs,
    cards: total(({ cards }) => cards),
    lines: total(({ lines }) => lines),
    files: [...files.keys()].sort().map((name) => files.get(name) as FileAccount),
    storage: { ...programs[0].storage, used: Math.max(...programs.map(({ storage }) => storage.used)) },
    instructions: total(({ instructions }) => instructions),
    seconds: { least: total(({ seconds }) => seconds.least), most: total(({ seconds }) => seconds.most) },
  };
}

/** Two figures are all that an estimate deserves. */
function duration(seconds: number, t: Words): string {
  const [length, unit] = seconds < 100 ? [1, 's'] : seconds < 6000 ? [60, 'min'] : [3600, 'h'];
  return `${t.number(Number((seconds / length).toPrecision(2)))} ${unit}`;
}

/** The files, and then the programs. */
export function accountTables(account: JobAccount, t: Words): Table[] {
  const counted = (english: string, french: string): Column => ({ heading: t(english, french), show: t.number });
  const [assumed, reported] = [INSTRUCTIONS_PER_SECOND.assumed, INSTRUCTIONS_PER_SECOND.reported].map((rate) =>
    t.number(rate),
  );
  const all = t('All', 'Total');
  const fileRow = (name: string, files: readonly FileAccount[]) => [
    name,
    ...(['records', 'bytes', 'overhead', 'reads', 'writes'] as const).map((field) =>
      sum(files.map((file) => file[field])),
    ),
  ];
  const programs = [...account.programs, ...(account.programs.length > 1 ? [{ ...account, program: all }] : [])];
  return [
    {
      title: t("The job's account", 'Le compte du travail'),
      columns: [
        t('File', 'Fichier'),
        counted('Records', 'Enregistrements'),
        counted('Bytes of data', 'Octets de données'),
        counted('Overhead', 'Octets du système'),
        counted('Reads', 'Lectures'),
        counted('Writes', 'Écritures'),
      ],
      rows: [...account.files.map((file) => fileRow(file.name, [file])), fileRow(all, account.files)],
    },
    {
      columns: [
        t('Program', 'Programme'),
        counted('Cards', 'Cartes'),
        counted('Lines', 'Lignes'),
        counted('Storage', 'Mémoire'),
        counted('Instructions', 'Instructions'),
        t('Processor time', 'Temps de calcul'),
      ],
      rows: programs.map(({ program, cards, lines, storage, instructions, seconds }) => [
        program,
        cards,
        lines,
        storage.used,
        instructions,
        `${duration(seconds.least, t)} ${t('to', 'à')} ${duration(seconds.most, t)}`,
      ]),
      note: t(
        `The instructions are an estimate. The shorter time is at our guess of ${assumed} a second,\nand the longer at the ${reported} reported for a Siemens 4004/45.`,
        `Le nombre d’instructions est une estimation. Le temps court en suppose ${assumed} par seconde,\net le temps long les ${reported} rapportées pour une Siemens 4004/45.`,
      ),
    },
  ];
}

export const renderJobAccount = (account: JobAccount, t: Words = ENGLISH): string =>
  accountTables(checkValue('account', ACCOUNT, account), t)
    .map((table) => tableText(table, t))
    .join('\n');
