// V8 gives a pattern bytecode on its first run and machine code on its second. For the grammars' large patterns the
// bytecode takes several times longer to make, and V8 leaves it out if the first text is at least this long.
const LONG_TEXT = 1000;

const seen = new WeakSet<RegExp>();

/** The same pattern, made quicker to run for the first time. V8 compiles it apart for texts that are not Latin. */
export const compiledFor = (pattern: RegExp, text: string): RegExp => {
  if (!seen.has(pattern)) {
    seen.add(pattern);
    text.padStart(LONG_TEXT, "\n").search(pattern);
  }
  return pattern;
};
