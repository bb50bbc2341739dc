import type { Content } from "@/lib/python/host";

/** Files and pipes hold bytes, one to a character. Variables and arguments hold text. */
export type Bytes = string;

const NOT_ASCII = /[\u0080-\uffff]/;
const lenient = new TextDecoder("utf-8", { ignoreBOM: true });
const strict = new TextDecoder("utf-8", { ignoreBOM: true, fatal: true });

export function fromArray(array: Uint8Array): Bytes {
  let bytes = "";
  for (let at = 0; at < array.length; at += 8192) bytes += String.fromCharCode(...array.subarray(at, at + 8192));
  return bytes;
}

export function toArray(bytes: Bytes): Uint8Array {
  const array = new Uint8Array(bytes.length);
  for (let at = 0; at < bytes.length; at++) array[at] = bytes.charCodeAt(at);
  return array;
}

const STRAY = 0xdc00;

/** Text that is not UTF-8 keeps its bytes, as lone surrogates, and `encode` gives them back. */
export function toCharacters(bytes: Bytes): string {
  const { body, base64 } = toContent(bytes);
  return base64 ? bytes.replace(/[\x80-\xff]/g, (byte) => String.fromCharCode(STRAY + byte.charCodeAt(0))) : body;
}

export function encode(text: string): Bytes {
  if (!NOT_ASCII.test(text)) return text;
  return text.replace(/([\udc80-\udcff])|[^\udc80-\udcff]+/gu, (run, stray?: string) =>
    stray ? String.fromCharCode(stray.charCodeAt(0) - STRAY) : fromArray(new TextEncoder().encode(run)),
  );
}

export function decode(bytes: Bytes): string {
  return NOT_ASCII.test(bytes) ? lenient.decode(toArray(bytes)) : bytes;
}

export function fromContent({ body, base64 }: Content): Bytes {
  return base64 ? atob(body) : encode(body);
}

export function toContent(bytes: Bytes): Content {
  try {
    return { body: NOT_ASCII.test(bytes) ? strict.decode(toArray(bytes)) : bytes, base64: false };
  } catch {
    return { body: btoa(bytes), base64: true };
  }
}

/** The order of the C locale. */
export function compareText(one: string, other: string): number {
  return one < other ? -1 : one > other ? 1 : 0;
}
