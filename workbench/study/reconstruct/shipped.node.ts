export { allShippedReconstructions } from './shipped.ts';
