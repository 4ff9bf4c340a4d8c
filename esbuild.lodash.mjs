// What Chevrotain imports as lodash-es in the CLI's bundles. The functions that it calls on every start are native
// here, for the arguments that it passes: arrays, plain objects and callbacks. That saves a fifth of a lab step's time.
export * from 'lodash-es';

export const { assign, keys } = Object;
export const { isArray } = Array;

export const values = (collection) => (isArray(collection) ? [...collection] : Object.values(collection ?? {}));
export const clone = (value) => (isArray(value) ? [...value] : { ...value });
export const has = (object, key) => object !== undefined && object !== null && Object.hasOwn(object, key);
export const isEmpty = (collection) => (isArray(collection) ? collection : values(collection)).length === 0;
export const isFunction = (value) => typeof value === 'function';
export const isRegExp = (value) => value instanceof RegExp;
export const isString = (value) => typeof value === 'string';
export const defaults = (object, fallbacks) => ({ ...fallbacks, ...pickBy(object, (value) => value !== undefined) });
export const flatten = (arrays) => arrays.flat();
export const compact = (array) => array.filter(Boolean);
export const uniq = (array) => [...new Set(array)];
export const difference = (array, others) => array.filter((item) => !others.includes(item));
export const includes = (collection, item) => values(collection).includes(item);
export const map = (collection, callback) => values(collection).map(callback);
export const flatMap = (collection, callback) => values(collection).flatMap(callback);
export const filter = (collection, test) => values(collection).filter(test);
export const reject = (collection, test) => values(collection).filter((item) => !test(item));
export const find = (collection, test) => values(collection).find(test);
export const some = (collection, test) => values(collection).some(test);
export const every = (collection, test) => values(collection).every(test);

export function forEach(collection, callback) {
  if (isArray(collection)) collection.every((item, index) => callback(item, index) !== false);
  else keys(collection ?? {}).every((key) => callback(collection[key], key) !== false);
}

export function reduce(collection, callback, initial) {
  let result = initial;
  forEach(collection, (item, key) => {
    result = callback(result, item, key);
  });
  return result;
}

export function pickBy(object, test) {
  const picked = {};
  for (const key in object) if (test(object[key])) picked[key] = object[key];
  return picked;
}
