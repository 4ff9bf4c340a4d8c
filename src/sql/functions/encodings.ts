import { md5, sha1 } from '@noble/hashes/legacy';
import { sha224, sha256, sha384, sha512 } from '@noble/hashes/sha2';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils';
import { fail } from '../../diagnostics/diagnostic.js';
import { values } from '../../diagnostics/values.js';
import { INT, STRING } from '../types.js';
import type { ExactInteger } from '../values.js';
import type { Definition } from './definition.js';
import { scalar } from './scalar.js';

type Hash = typeof md5;

const SHA2: Readonly<Record<number, Hash>> = { 224: sha224, 256: sha256, 384: sha384, 512: sha512 };

function digest(name: string, hash: Hash): Definition {
  const length = hash.outputLen * 2;
  return scalar({
    name,
    usage: `${name}(text)`,
    doc: `The hash of its UTF-8 bytes, as ${length} hex digits.`,
    takes: [['STRING']],
    returns: { name: 'CHAR', length, nullable: false },
    evaluate: (text: string) => bytesToHex(hash(text)),
  });
}

function sha2(text: string, bits: number): string {
  if (SHA2[bits]) return bytesToHex(SHA2[bits](text));
  const reason = 'java.lang.RuntimeException: Unsupported algorithm.';
  return fail(values.badArgumentValue(undefined, reason, `SHA2 has no ${bits}-bit form.`, 'Use 224, 256, 384 or 512.'));
}

function unsignedDigits(value: ExactInteger, radix: number): string {
  return BigInt.asUintN(64, BigInt(value)).toString(radix);
}

function fromBase64(text: string): string {
  try {
    return new TextDecoder().decode(Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0)));
  } catch {
    const illegal = /[^A-Za-z0-9+/=]/.exec(text)?.[0].charCodeAt(0).toString(16);
    const cause = illegal ? `Illegal base64 character ${illegal}` : 'Last unit does not have enough valid bits';
    const reason = `java.lang.IllegalArgumentException: ${cause}`;
    return fail(values.badArgumentValue(undefined, reason, `'${text}' is not Base64.`, 'Filter such rows out first.'));
  }
}

function urlDecode(text: string): string | null {
  try {
    return decodeURIComponent(text.replaceAll('+', ' '));
  } catch {
    return null;
  }
}

const TEXT_TO_TEXT = { takes: [['STRING']], returns: STRING } as const;

export const ENCODINGS: readonly Definition[] = [
  scalar({
    name: 'ASCII',
    usage: 'ASCII(text)',
    doc: "Its first UTF-8 byte, which is negative outside ASCII; 0 for ''.",
    takes: [['CHARACTER']],
    returns: INT,
    evaluate: (text: string) => (utf8ToBytes(text.slice(0, 2))[0] << 24) >> 24,
  }),
  scalar({
    name: 'CHR',
    takesBigint: true,
    usage: 'CHR(n)',
    doc: "The character numbered n modulo 256; '' for a negative n.",
    takes: [['INTEGER']],
    returns: STRING,
    alwaysNullable: true,
    evaluate: (code: ExactInteger) => (code < 0 ? '' : String.fromCharCode(Number(BigInt(code) % 256n))),
  }),
  scalar({
    name: 'HEX',
    takesBigint: true,
    usage: 'HEX(x)',
    doc: "An integer, or a text's UTF-8 bytes, in hexadecimal.",
    takes: [['INTEGER'], ['STRING']],
    returns: STRING,
    evaluate: (value: string | ExactInteger) =>
      (typeof value === 'string' ? bytesToHex(utf8ToBytes(value)) : unsignedDigits(value, 16)).toUpperCase(),
  }),
  scalar({
    name: 'BIN',
    takesBigint: true,
    usage: 'BIN(n)',
    doc: 'An integer in binary.',
    takes: [['INTEGER']],
    returns: STRING,
    evaluate: (value: ExactInteger) => unsignedDigits(value, 2),
  }),
  scalar({
    ...TEXT_TO_TEXT,
    name: 'TO_BASE64',
    usage: 'TO_BASE64(text)',
    doc: 'Its UTF-8 bytes in Base64.',
    evaluate: (text: string) => btoa(Array.from(utf8ToBytes(text), (byte) => String.fromCharCode(byte)).join('')),
  }),
  scalar({
    ...TEXT_TO_TEXT,
    name: 'FROM_BASE64',
    usage: 'FROM_BASE64(text)',
    doc: 'The reverse of TO_BASE64.',
    evaluate: fromBase64,
  }),
  scalar({
    ...TEXT_TO_TEXT,
    name: 'URL_ENCODE',
    usage: 'URL_ENCODE(text)',
    doc: 'Encodes it as an HTML form does.',
    isNewer: true,
    alwaysNullable: true,
    evaluate: (text: string) => new URLSearchParams([['', text]]).toString().slice(1),
  }),
  scalar({
    ...TEXT_TO_TEXT,
    name: 'URL_DECODE',
    usage: 'URL_DECODE(text)',
    doc: 'The reverse of URL_ENCODE, or NULL.',
    isNewer: true,
    alwaysNullable: true,
    evaluate: urlDecode,
  }),
  digest('MD5', md5),
  digest('SHA1', sha1),
  ...Object.entries(SHA2).map(([bits, hash]) => digest(`SHA${bits}`, hash)),
  scalar({
    name: 'SHA2',
    usage: 'SHA2(text, bits)',
    doc: 'SHA224, SHA256, SHA384 or SHA512.',
    takes: [['STRING', 'INTEGER']],
    returns: { name: 'VARCHAR', length: 128, nullable: false },
    evaluate: sha2,
  }),
];
