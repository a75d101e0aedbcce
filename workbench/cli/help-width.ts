/** The build gives this to yargs in place of string-width, whose emoji tables take longer to load than a small job runs. */
export default function helpWidth(text: string): number {
  return text.length;
}
