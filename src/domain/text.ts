const NOT_PLAIN = /[^ -~]| {2}/;

/** Printable ASCII with single spaces. Most names are, and tidying or normalising one can only trim it. */
export const isPlainAscii = (text: string): boolean => !NOT_PLAIN.test(text);

/** The text without invisible characters, and with single plain spaces. It still looks as it was typed. */
export const tidy = (text: string): string =>
  text
    .replace(/\s/g, " ")
    .replace(/[\p{Default_Ignorable_Code_Point}\p{Cc}]/gu, "")
    .replace(/ +/g, " ")
    .trim();

/** The start of a text that is too long to quote whole. */
export const clipped = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length)}…` : text;

/** By code unit, so that the host's locale has no say. */
export const inTextOrder = (a: string, b: string): number => Number(a > b) - Number(a < b);
