import { pick } from '../../core/options/check.ts';
import { listed, required, several, textOption } from '../../core/options/option.ts';
import { filledStore, MAP_OPTIONS } from '../../indexer/options.ts';
import { semanticMap } from '../../indexer/store/neighbours.node.ts';
import { semanticMapSvg } from '../../indexer/views/map.ts';
import { toJson } from '../../report/json.ts';
import { command } from '../command.ts';

export default command({
  positionals: { term: required(several(textOption('The term at the centre'))) },
  options: { Drawing: { store: filledStore, ...MAP_OPTIONS } },
  output: { formats: ['svg', 'json'] },
  examples: [['cire --store notes.db --out cire.svg', 'The terms paired with "cire", and theirs']],
  async run(given, output) {
    const map = await semanticMap(given.store, listed(given.term).join(' '), pick(MAP_OPTIONS, given));
    await output.write(output.format === 'json' ? toJson(map) : semanticMapSvg(map));
  },
});
