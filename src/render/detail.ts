/** How much of each part is shown. */
export interface Detail {
  findings: number;
  evidence: number;
  frames: number;
  advice: number;
  /** Items of any other list. */
  items: number;
  /** Characters of a sentence or a quoted line. */
  text: number;
  /** Characters of the reproduction. A longer one is left out, since half a command is worse than none. */
  command: number;
}

export const FULL_DETAIL: Detail = {
  findings: 10,
  evidence: 12,
  frames: 30,
  advice: 8,
  items: 20,
  text: 1000,
  command: 4000,
};

const LEVELS: Detail[] = [
  FULL_DETAIL,
  { findings: 5, evidence: 4, frames: 8, advice: 3, items: 8, text: 400, command: 2000 },
  { findings: 3, evidence: 1, frames: 0, advice: 1, items: 3, text: 300, command: 1000 },
  { findings: 1, evidence: 1, frames: 0, advice: 1, items: 0, text: 200, command: 500 },
];

/** GitHub refuses a comment or an issue of more than 65,536 characters. */
export const LONGEST_BODY = 65_000;

/** The most detailed rendering that fits; failing that, the least detailed. */
export function fitted(render: (detail: Detail) => string, longest = LONGEST_BODY): string {
  let text = '';
  for (const detail of LEVELS) {
    text = render(detail);
    if (text.length <= longest) break;
  }
  return text;
}
