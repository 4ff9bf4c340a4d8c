// What a Top-N tells an observer. Positions count from 0, and `end` is the N.

export function outside(end: number): string {
  return `outside the top ${end}`;
}

export function entering(position: number, end: number): string {
  return position < end
    ? `enters at rank ${position + 1}`
    : `${outside(end)}; kept at rank ${position + 1} in case it moves up`;
}

export function leaving(position: number, end: number): string {
  return `leaves rank ${position + 1}${position < end ? '' : `, ${outside(end)}`}`;
}

export function moving(from: number, to: number, end: number): string {
  if (from >= end && to >= end) return outside(end);
  if (from === to) return `stays at rank ${to + 1}`;
  return `${to < from ? 'rises' : 'falls'} from rank ${from + 1} to rank ${to + 1}`;
}
