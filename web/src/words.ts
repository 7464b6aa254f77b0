import type { Point } from './recording/format';

/** Ids without their usual prefix. */
export function short(text: string): string {
  return text.replaceAll('fmm:pet/', '');
}

export function count(number: number, noun: string): string {
  return `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;
}

export function point(at: Point): string {
  return at.map((part) => part.toFixed(1)).join(', ');
}

/** The fewest significant digits, from four, that tell all different numbers apart. */
export function digitsFor(numbers: number[]): number {
  const different = new Set(numbers).size;
  let digits = 4;
  while (digits < 17 && new Set(numbers.map((it) => it.toPrecision(digits))).size < different) digits++;
  return digits;
}

export function figure(number: number, digits = 4): string {
  return String(Number(number.toPrecision(digits)));
}
