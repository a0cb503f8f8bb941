import { describe, expect, it } from 'vitest';
import { escapeXml } from '../../../src/paper/render/escape-xml.js';

const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };
const isDropped = (code) =>
  (code < 0x20 && ![9, 10, 13].includes(code)) || (code >= 0x7f && code <= 0x9f) || code >= 0xfffe;

describe('text in XML', () => {
  it('has its markup escaped and its control characters dropped, and keeps every other character', () => {
    const wrong = Array.from({ length: 0x10000 }, (_, code) => code).filter((code) => {
      const character = String.fromCharCode(code);
      return escapeXml(character) !== (isDropped(code) ? '' : (ENTITIES[character] ?? character));
    });
    expect(wrong).toEqual([]);
  });
});
