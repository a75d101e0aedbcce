/** The settings that site generators put at the top of a Markdown file. */
import { parse as parseToml } from 'smol-toml';
import { isMap, isScalar, parseDocument } from 'yaml';

/** Undefined where the lines are no settings, but text between two rules. */
export function yamlTitle(source: string): string | undefined {
  const { contents } = parseDocument(source, { schema: 'failsafe' });
  if (!isMap(contents)) return undefined;
  const title = contents.items.find(({ key }) => String(key).toLowerCase() === 'title')?.value;
  // "title: Bees: a guide" is faulty YAML, and common.
  return isScalar(title) ? String(title.value) : title ? source.slice(title.range[0]).split('\n')[0] : '';
}

export function tomlTitle(source: string): string | undefined {
  try {
    return String(parseToml(source).title ?? '');
  } catch {
    return undefined;
  }
}
