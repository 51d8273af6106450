// Finds the secrets that a text gives away by their shape, trying only the shapes that it triggers.
import { TriggerFinder } from '../system/trigger-finder.js';
import { LINE_OF_KEY, SHAPES, type Shape } from './shapes.js';
import type { Span } from './spans.js';

const IS_BASE64 = Uint8Array.from({ length: 256 }, (_, byte) =>
  Number(/[A-Za-z0-9+/]/.test(String.fromCharCode(byte))),
);

/** Tests each stretch from its end, so that most bytes are never looked at. */
function hasBase64Run(bytes: Buffer, length: number): boolean {
  for (let start = 0; start + length <= bytes.length; ) {
    let at = start + length - 1;
    while (at >= start && IS_BASE64[bytes[at] as number]) at--;
    if (at < start) return true;
    start = at + 1;
  }
  return false;
}

/** Like `includes`, but it starts at the literal's first capital. A search stops at each character that it starts with. */
export function holds(text: string, literal: string): boolean {
  const offset = Math.max(0, literal.search(/[A-Z]/));
  const end = literal.slice(offset);
  let at = text.indexOf(end, offset);
  while (at >= 0 && !text.startsWith(literal, at - offset)) at = text.indexOf(end, at + 1);
  return at >= 0;
}

const TRIGGERS = [...new Set(SHAPES.map(({ triggers }) => triggers))].flatMap((list) =>
  list.map((text) => ({ text, value: list })),
);
/** These would halve the finder's speed. */
const SHORT_TRIGGERS = TRIGGERS.filter(({ text }) => text.length < 5);
const reused = Buffer.allocUnsafe(1 << 17);
let finder: TriggerFinder<string[]> | undefined;

export function shapesTriggeredBy(text: string): Omit<Shape, 'triggers'>[] {
  finder ??= new TriggerFinder(TRIGGERS.filter((trigger) => !SHORT_TRIGGERS.includes(trigger)));
  // The finder's triggers are ASCII, so what Latin-1 makes of other characters can hide none.
  const bytes =
    text.length > reused.length ? Buffer.from(text, 'latin1') : reused.subarray(0, reused.write(text, 'latin1'));
  const found = finder.valuesIn(bytes);
  for (const short of SHORT_TRIGGERS) if (holds(text, short.text)) found.add(short.value);
  return [...SHAPES.filter(({ triggers }) => found.has(triggers)), ...(hasBase64Run(bytes, 64) ? [LINE_OF_KEY] : [])];
}

export interface ShapedSecret extends Span {
  /** Where the words that give it away begin. */
  introducedAt: number;
}

export function shapedSecretsIn(text: string): ShapedSecret[] {
  const found: ShapedSecret[] = [];
  for (const { match, when } of shapesTriggeredBy(text)) {
    for (const { 0: whole, 1: introduction = '', index } of text.matchAll(match)) {
      if (when?.(whole.slice(introduction.length).replace(/^["']|["']$/g, ''), introduction) === false) continue;
      found.push({ introducedAt: index, start: index + introduction.length, end: index + whole.length });
    }
  }
  return found;
}

export const withIntroduction = ({ introducedAt, end }: ShapedSecret): Span => ({ start: introducedAt, end });
