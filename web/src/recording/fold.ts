import type { Line } from './story';

/** A line, with how often it came in a row and the tick of the last time. */
export interface Row extends Line {
  times?: number;
  until?: number;
}

/** The most lines in a round that is folded. A behavior that keeps failing makes rounds of three. */
const LONGEST_ROUND = 8;

/** Shows a line that repeats, or a round of lines that comes three times or more, only once. */
export function fold(lines: Line[]): Row[] {
  const rows: Row[] = [];
  for (let start = 0; start < lines.length;) {
    let [round, times] = [1, 1];
    for (let length = 1; length <= LONGEST_ROUND; length++) {
      let end = start + length;
      while (end < lines.length && lines[end]?.text === lines[end - length]?.text) end++;
      const rounds = Math.floor((end - start) / length);
      if (rounds >= (length === 1 ? 2 : 3) && rounds * length > times * round) [round, times] = [length, rounds];
    }
    lines.slice(start, start + round).forEach((line, index) => {
      rows.push(times > 1 ? { ...line, times, until: lines[start + round * (times - 1) + index]?.tick ?? 0 } : line);
    });
    start += round * times;
  }
  return rows;
}
