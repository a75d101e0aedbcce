/** The page's side of the worker. Requests wait here, so that one that is no longer wanted is never sent. */
import { InputError } from '../../core/errors.ts';
import type { Operations, Reply, Request } from '../engine/operations.ts';
import type { Phase } from '../engine/phase.ts';
import { embedded } from './read-embedded.ts';

export type OperationName = keyof Operations;
export type ArgumentsOf<Name extends OperationName> = Parameters<Operations[Name]>;
export type ResultOf<Name extends OperationName> = Awaited<ReturnType<Operations[Name]>>;

/** What the worker is doing. `phase` is undefined until it reports. */
export interface Activity {
  readonly phase?: Phase;
  readonly share?: number;
}

export class Cancelled extends Error {}

/** How long a request that is no longer wanted may run on. Stopping it costs the worker the job that it holds. */
const GRACE_MS = 3000;

interface Pending extends Request {
  resolve(value: never): void;
  reject(error: Error): void;
}

class Engine {
  onActivity: (activity: Activity | undefined) => void = () => {};
  private script: string | undefined;
  /** Started by the first request, which keeps it out of the way of the first listing. */
  private worker: Worker | undefined;
  private waiting: Pending[] = [];
  private running: Pending | undefined;

  call<Name extends OperationName>(name: Name, args: ArgumentsOf<Name>, signal?: AbortSignal): Promise<ResultOf<Name>> {
    return new Promise((resolve, reject) => {
      const request: Pending = { name, args, resolve, reject };
      signal?.addEventListener('abort', () => this.abandon(request));
      this.waiting.push(request);
      if (!this.running) this.sendNext();
    });
  }

  /** Stops the running request and those that wait. */
  cancel(): void {
    for (const request of this.waiting.splice(0)) request.reject(new Cancelled());
    this.restart(new Cancelled());
  }

  /** A request that has started still gets its answer if that comes soon, so a dragged slider shows what it can. */
  private abandon(request: Pending): void {
    this.waiting = this.waiting.filter((other) => other !== request);
    if (this.running === request) setTimeout(() => this.running === request && this.restart(new Cancelled()), GRACE_MS);
  }

  private restart(cause: Error): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.running?.reject(cause);
    this.sendNext();
  }

  private start(): Worker {
    this.script ??= URL.createObjectURL(new Blob([embedded('worker')], { type: 'text/javascript' }));
    const worker = new Worker(this.script);
    worker.onmessage = ({ data }: MessageEvent<Reply>) => worker === this.worker && this.receive(data);
    worker.onerror = ({ message }) => this.running && this.restart(new Error(message));
    return worker;
  }

  private receive(reply: Reply): void {
    if (reply.kind === 'progress') {
      this.onActivity(reply);
      return;
    }
    if (reply.kind === 'result') this.running?.resolve(reply.value as never);
    else this.running?.reject(new InputError(reply.problem));
    this.sendNext();
  }

  private sendNext(): void {
    this.running = this.waiting.shift();
    this.onActivity(this.running && {});
    if (!this.running) return;
    this.worker ??= this.start();
    this.worker.postMessage({ name: this.running.name, args: this.running.args } satisfies Request);
  }
}

export const engine = new Engine();
