import { type TitleOption, titleLabel } from "../../domain/titles/title.js";
import type { Translator } from "../../services/ports/texts.js";

/** One line for each title in a question, told apart by id where name, year and kind agree. */
export const optionLabels = (options: readonly TitleOption[], texts: Translator): readonly string[] => {
  const labels = options.map(
    ({ title, year, type }) => `${titleLabel({ name: title, year })}, ${texts.say({ key: `kinds.${type}` })}`,
  );
  return labels.map((label, index) =>
    labels.indexOf(label) === labels.lastIndexOf(label)
      ? label
      : `${label} #${options[index]?.traktId ?? options[index]?.tmdbId ?? options[index]?.id}`,
  );
};
