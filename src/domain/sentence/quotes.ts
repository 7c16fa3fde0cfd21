/** A sentence in which one character stands for each quotation, so that no word of it is read as anything else. */
export interface Masked {
  readonly text: string;
  /** What the quotes hold, if this part of the text is one quotation. */
  readonly inside: (part: string) => string | undefined;
  /** Puts the quotations back into a part of the text. */
  readonly restore: (part: string) => string;
}

/** Unicode sets these 32 code points aside for a program's own use. */
const FIRST_MARK = 0xfdd0;
const MOST_QUOTATIONS = 32;

/** A pattern for one masked quotation. */
export const QUOTED: string = "[\\ufdd0-\\ufdef]";

const MARKS = new RegExp(QUOTED, "g");
const QUOTATION =
  /["“]([^"“”]+)["”]|《([^《》]+)》|〈([^〈〉]+)〉|「([^「」]+)」|『([^『』]+)』|【(?!視聴|鑑賞|記録|映画)([^【】]+)】|(?<=^| )['‘](\S.{0,500}?)['’](?=$|[ ,.!])|(?<=^| )\*([^*]+)\*(?=$|[ ,.!])/g;

export const maskQuotations = (sentence: string): Masked => {
  const found: (readonly [whole: string, inside: string])[] = [];
  const text = sentence.replace(MARKS, "").replace(QUOTATION, (whole, ...groups: readonly unknown[]) => {
    if (found.length === MOST_QUOTATIONS) return whole;
    found.push([whole, String(groups.find((group) => group !== undefined))]);
    return String.fromCharCode(FIRST_MARK + found.length - 1);
  });
  const at = (mark: string) => found[mark.charCodeAt(0) - FIRST_MARK];
  return {
    text,
    inside: (part) => (/^.[!！。]*$/.test(part) ? at(part)?.[1] : undefined),
    restore: (part) => part.replace(MARKS, (mark) => at(mark)?.[0] ?? ""),
  };
};

export const hasQuotation = (text: string): boolean => text.search(MARKS) >= 0;

export const isQuotation = (text: string): boolean => text.length === 1 && hasQuotation(text);
