import type { Settings } from '../catalog/settings.js';
import { dataNameOf } from '../connectors/data-name.js';
import type { Plan } from '../planner/physical.js';

/**
 * Equal for two queries only if they give the same changelog on any data of a lab: the whole plan, its tables and the
 * settings, less the places in the text and the folders in a path.
 */
export function runIdentity({ mode, root, columns }: Plan, settings: Settings): string {
  return JSON.stringify([mode, root, columns, settings.list()], (key, value) => {
    if (key === 'range' || key === 'boundRange') return undefined;
    if (typeof value === 'number' || typeof value === 'bigint') return Object.is(value, -0) ? '#-0' : `#${value}`;
    if (value instanceof Map) return [...value];
    return value?.key === 'path' ? { path: dataNameOf(value.value) } : value;
  });
}
