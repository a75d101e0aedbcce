import { messages } from '../../core/message.ts';

export const RECONSTRUCT = messages('reconstruct', {
  wanted: (t) =>
    t(
      'what reconstructCollection or shippedReconstructions gives',
      'ce que donne reconstructCollection ou shippedReconstructions',
    ),
  notExact: (t) =>
    t(
      `This fit is not exact. Raise ${t.option('effort')}, or try another ${t.option('seed')}.`,
      `Cet ajustement n’est pas exact. Augmentez ${t.option('effort')}, ou changez ${t.option('seed')}.`,
    ),
});
