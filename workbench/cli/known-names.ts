import { UsageError } from './failure.ts';

/** The known name that was typed, in any letter case. */
export function knownName<Name extends string>(where: string, typed: string, known: readonly Name[]): Name {
  const name = known.find((candidate) => candidate.toLowerCase() === typed.toLowerCase());
  if (name === undefined) throw new UsageError(`${where} takes one of ${known.join(', ')}, not "${typed}".`);
  return name;
}

/** The known names in an option that may be repeated, or hold a list such as `calls,disk`. */
export function knownNames<Name extends string>(
  where: string,
  typed: string | readonly string[],
  known: readonly Name[],
): Name[] {
  return [typed]
    .flat()
    .flatMap((list) =>
      String(list)
        .trim()
        .split(/[\s,;]+/),
    )
    .map((name) => knownName(where, name, known));
}
