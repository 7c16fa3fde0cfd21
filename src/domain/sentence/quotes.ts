import type { Failure } from "../errors.js";
import { unreadWords } from "./failures.js";

/** A sentence in which one character stands for a quoted title, so that no word of the title is read as anything else. */
export interface Masked {
  readonly text: string;
  /** What the quotes hold. */
  readonly inside?: string;
  /** Puts the quotation back into a part of the text. */
  readonly restore: (part: string) => string;
}

export const QUOTED: string = "\uFFFC";

const QUOTATION = /["“]([^"“”]+)["”]|《([^《》]+)》|「([^「」]+)」|『([^『』]+)』|(?<=^| )['‘](\S.*?)['’](?=$|[ ,.!])/;

export const maskQuotation = (sentence: string): Masked => {
  const quotation = sentence.includes(QUOTED) ? null : QUOTATION.exec(sentence);
  if (quotation === null) return { text: sentence, restore: (part) => part };
  const [whole, ...groups] = quotation;
  return {
    text: sentence.replace(QUOTATION, QUOTED),
    inside: groups.find((group) => group !== undefined),
    restore: (part) => part.replace(QUOTED, () => whole),
  };
};

/** The failure with the quotation, and not its stand-in, among the words that it shows. */
export const withQuotation = (failure: Failure, { restore }: Masked): Failure =>
  failure.reason === "sentence_has_unread_words" ? unreadWords(restore(String(failure.params?.words))) : failure;
