// Flink's escape character works outside quotes too, and beside doubled quotes; csv-parse's does neither. So an escaped
// character is hidden from csv-parse, as a Unicode noncharacter and its code, and restored in the cell.

const MARK = '\uFFFF';
const NAMED: Readonly<Record<string, string>> = { n: '\n', r: '\r', t: '\t', 0: '\0' };

function codeOf(character: string): string {
  return character.charCodeAt(0).toString(16).padStart(4, '0');
}

export function hideEscaped(text: string, escapeCharacter: string): string {
  const escaped = new RegExp(`\\u${codeOf(escapeCharacter)}(.)|${MARK}`, 'gsu');
  return text.replace(escaped, (_, character: string = MARK) =>
    character.length > 1 ? character : MARK + codeOf(NAMED[character] ?? character),
  );
}

export function restoreEscaped(cell: string): string {
  if (!cell.includes(MARK)) return cell;
  return cell.replace(/\uFFFF(.{4})/g, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}
