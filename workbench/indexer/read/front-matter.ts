/** The settings that site generators put at the top of a Markdown file, in YAML or TOML. */
const FRONT_MATTER = /^\s*(?:---[ \t]*\n(.*?)\n(?:---|\.\.\.)|\+\+\+[ \t]*\n(.*?)\n\+\+\+)[ \t]*(?:\n|$)/s;

/** Undefined where the lines are no settings, but text between two rules. */
async function yamlTitle(source: string): Promise<string | undefined> {
  const { isMap, isScalar, parseDocument } = await import('yaml');
  const { contents } = parseDocument(source, { schema: 'failsafe' });
  if (!isMap(contents)) return undefined;
  const title = contents.items.find(({ key }) => String(key).toLowerCase() === 'title')?.value;
  // "title: Bees: a guide" is faulty YAML, and common.
  return isScalar(title) ? String(title.value) : title ? source.slice(title.range[0]).split('\n')[0] : '';
}

async function tomlTitle(source: string): Promise<string | undefined> {
  const { parse } = await import('smol-toml');
  try {
    return String(parse(source).title ?? '');
  } catch {
    return undefined;
  }
}

export async function splitFrontMatter(text: string): Promise<{ title: string; body: string }> {
  const [whole, yaml, toml] = FRONT_MATTER.exec(text) ?? [];
  const title = whole && (yaml === undefined ? await tomlTitle(toml) : await yamlTitle(yaml));
  return whole && title !== undefined ? { title, body: text.slice(whole.length) } : { title: '', body: text };
}
