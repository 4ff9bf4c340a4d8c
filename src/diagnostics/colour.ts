export const BOLD = '1';
export const RED = '31;1';
export const GREEN = '32;1';
export const YELLOW = '33;1';
export const BLUE = '34;1';

export type Paint = (style: string, text: string) => string;

export function painter(colour: boolean): Paint {
  return colour ? (style, text) => `\u001b[${style}m${text}\u001b[0m` : (_, text) => text;
}
