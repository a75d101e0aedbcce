import { saveRoom, serveRoom } from '../web/index.ts';
import { UsageError } from './failure.ts';
import { note, output } from './terminal.ts';

interface RoomArguments {
  readonly out?: string;
  readonly force?: boolean;
  readonly port?: number;
}

export async function room({ out, force, port }: RoomArguments): Promise<void> {
  if (out === '') throw new UsageError('--out takes the name of a file.');
  if (out !== undefined) {
    saveRoom(out, { force });
    note(`Wrote ${out}. Open it in a browser; it needs no network.`);
    return;
  }
  const { url } = await serveRoom({ port });
  output(`${url}\n`);
  note('The machine room is open at this address, to this computer only. Ctrl-C closes it.');
}
