/** From one to twenty. */
export const CARDINALS: readonly string[] = [
  ..."one two three four five six seven eight nine ten".split(" "),
  ..."eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty".split(" "),
];

/** From first to twentieth. */
export const ORDINALS: readonly string[] = [
  ..."first second third fourth fifth sixth seventh eighth ninth tenth".split(" "),
  ..."eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth".split(
    " ",
  ),
];
