import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Packages that carry the work of another author, whose notice opens this file of theirs. */
const BORROWED: Readonly<Record<string, readonly [what: string, file: string]>> = {
  stopword: ['The English stop list', 'src/stopwords_eng.js'],
};

/** The licences of the packages that a bundle was made from, given the paths of its input files. */
export function licenceNotices(inputs: Iterable<string>): string {
  const folders = new Set([...inputs].flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
  const notices = [...folders].map((folder) => {
    const read = (file: string): string => readFileSync(join(folder, file), 'utf8').trim();
    const { name, version, license } = JSON.parse(read('package.json')) as Record<string, string>;
    const texts = readdirSync(folder)
      .filter((entry) => /^(licen[cs]e|notice)/i.test(entry))
      .map(read);
    if (name in BORROWED) {
      const [what, file] = BORROWED[name];
      texts.push(
        `${what}:`,
        read(file)
          .split(/\/\*|\*\//)[1]
          .trim(),
      );
    }
    return `== ${name} ${version} (${license})\n\n${texts.join('\n\n')}\n`;
  });
  return [...new Set(notices)].sort().join('\n');
}
