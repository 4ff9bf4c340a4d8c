export { windowAggregate } from './aggregate.js';
export { windowDeduplicate } from './deduplicate.js';
export { windowRank } from './rank.js';
export { windowTableFunction } from './table-function.js';
