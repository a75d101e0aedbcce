import { numberOption } from '../core/options/option.ts';
import { force } from '../core/options/shared.ts';

export const ROOM_OPTIONS = {
  port: numberOption('The port to serve on', { min: 0, max: 65_535, whole: true }, 'any free one'),
};

export const SAVE_OPTIONS = { force };
