import { gcmsiv } from '@noble/ciphers/aes';
import { hkdf } from '@noble/hashes/hkdf';
import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import { base64 } from '@scure/base';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';

// Libraries do this work since a page served over plain http has no crypto.subtle. Saved work depends on it,
// so it can never change.

/** What is needed to find something that is locked, and to read it. */
export interface Lock {
  /** To file it under. It gives nothing away. */
  readonly tag: string;
  readonly lock: (value: unknown) => string;
  /** Throws if the text is damaged. */
  readonly unlock: (locked: string) => unknown;
}

/** AES-GCM-SIV stays safe when a nonce is used again, and so one record always gives the same page. */
const NONCE = new Uint8Array(12);
const KEY_BYTES = 32;
const TAG_BYTES = 12;

/** Locks of one secret have nothing in common unless they have the same paper and purpose too. */
export function lockOf(secret: string, paperId: string, purpose: string): Lock {
  const bytes = hkdf(sha256, secret, paperId, purpose, KEY_BYTES + TAG_BYTES);
  const cipher = (): ReturnType<typeof gcmsiv> => gcmsiv(bytes.slice(0, KEY_BYTES), NONCE);
  return {
    tag: bytesToHex(bytes.slice(KEY_BYTES)),
    lock: (value) => base64.encode(cipher().encrypt(deflateSync(strToU8(JSON.stringify(value))))),
    unlock: (locked) =>
      JSON.parse(strFromU8(inflateSync(cipher().decrypt(base64.decode(locked))))) as unknown,
  };
}
