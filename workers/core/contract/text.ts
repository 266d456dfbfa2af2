import { coreError } from './errors.js';
import { LIMITS } from './limits.js';

export type FileContent = string | ArrayBuffer | Uint8Array;

const ZIP_SIGNATURE = [0x50, 0x4b, 0x03, 0x04];
const OLD_EXCEL_SIGNATURE = [0xd0, 0xcf, 0x11, 0xe0];

export function checkFileSize(size: number, limit: number = LIMITS.fileSize): void {
  if (size > limit) throw coreError({ code: 'file-too-large', megabytes: limit / 2 ** 20 });
}

function startsWith(bytes: Uint8Array, signature: readonly number[]): boolean {
  return signature.every((byte, index) => bytes[index] === byte);
}

function decodeStrictly(encoding: string, bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Without a byte order mark, UTF-16 gives itself away by the zero half of its Latin characters. */
function utf16Order(bytes: Uint8Array): string | undefined {
  if (startsWith(bytes, [0xff, 0xfe])) return 'utf-16le';
  if (startsWith(bytes, [0xfe, 0xff])) return 'utf-16be';
  const sample = bytes.subarray(0, 512);
  const zerosAt = (parity: number) =>
    sample.filter((byte, at) => !byte && at % 2 === parity).length;
  if (zerosAt(1) > sample.length / 8 + zerosAt(0)) return 'utf-16le';
  return zerosAt(0) > sample.length / 8 + zerosAt(1) ? 'utf-16be' : undefined;
}

/**
 * Most Western text is also valid GBK, so validity is not enough. Common Chinese characters are
 * pairs of high bytes, while accented letters stand alone or in the middle of a Latin word.
 */
function looksChinese(asLatin: string): boolean {
  let balance = 0;
  for (const { 0: run, index } of asLatin.matchAll(/[^\0-\x7f]+/g)) {
    const neighbours = asLatin.charAt(index - 1) + asLatin.charAt(index + run.length);
    const isAccent = run.length === 1 || (run.length === 2 && /^[a-z]{2}$/i.test(neighbours));
    balance += isAccent ? -1 : Math.floor(run.length / 2);
  }
  return balance > 0;
}

/** Node 20 decodes windows-1252 as Latin-1, which lacks these characters at 0x80 to 0x9f. */
const WINDOWS_EXTRAS = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

function decodeLegacy(bytes: Uint8Array): string {
  const western = new TextDecoder('windows-1252')
    .decode(bytes)
    .replace(/[\x80-\x9f]/g, (control) => WINDOWS_EXTRAS.charAt(control.charCodeAt(0) - 0x80));
  return (looksChinese(western) ? decodeStrictly('gb18030', bytes) : undefined) ?? western;
}

function decodeBytes(bytes: Uint8Array): string {
  if (startsWith(bytes, ZIP_SIGNATURE) || startsWith(bytes, OLD_EXCEL_SIGNATURE)) {
    throw coreError({ code: 'file-is-workbook' });
  }
  const utf16 = utf16Order(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  return decodeStrictly('utf-8', bytes) ?? decodeLegacy(bytes);
}

/** A file's text, from UTF-8, UTF-16, GBK or Windows-1252, with no BOM and with `\n` line ends. */
export function readText(content: FileContent, limit?: number): string {
  const isText = typeof content === 'string';
  if (!isText && !ArrayBuffer.isView(content) && !(content instanceof ArrayBuffer)) {
    throw coreError({ code: 'file-not-text' });
  }
  checkFileSize(isText ? content.length : content.byteLength, limit);
  const text = isText ? content : decodeBytes(new Uint8Array(content));
  if (text.startsWith('PK\x03\x04')) throw coreError({ code: 'file-is-workbook' });
  if (text.includes('\0')) throw coreError({ code: 'file-not-text' });
  if (text.trim() === '') throw coreError({ code: 'file-empty' });
  return text
    .replace(/^\ufeff+/, '')
    .replace(/\r+\n?/g, (end) => (end.endsWith('\n') ? '\n' : '\n'.repeat(end.length)));
}

/** Reads a whole number as people type it: `1,500`, `1.500`, `1 500`, `$200`, `200.00`, `２００`. */
export function readInteger(text: string): number | undefined {
  const bare = text
    .normalize('NFKC')
    .replace(/[\p{Sc}元]/gu, '')
    .replace('−', '-')
    .trim();
  const parts = /^([+-]?)(\d+|[1-9]\d{0,2}(?:[,.'’ ]\d{3})+)(?:[.,]0{1,2})?$/.exec(bare);
  if (!parts) return undefined;
  const [, sign = '', digits = ''] = parts;
  return Number(sign + digits.replace(/\D/g, '')) || 0;
}
