import { type Family, type Groups, whole } from "../rule.js";

const DATE = "(?<year>\\d{4})[-/](?<month>\\d{1,2})[-/](?<day>\\d{1,2})";
const TIME = "(?<hour>\\d{2}):(?<minute>\\d{2})(?::(?<seconds>\\d{2}(?:\\.\\d{1,9})?))?";
const OFFSET = "(?<utc>z|utc|gmt)|(?<sign>[+-])(?<hours>[01]\\d|2[0-3])(?::?(?<minutes>[0-5]\\d))?";

const offsetOf = ({ utc, sign, hours, minutes = "0" }: Groups): number | undefined => {
  if (utc) return 0;
  return sign ? (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) : undefined;
};

export const timestamps: Family = {
  name: "Timestamps",
  rules: [
    {
      pattern: whole(`(?:on |at )?${DATE}[t ]${TIME}(?: ?(?:${OFFSET}))?`),
      examples: { past: ["2025-01-14T21:30:00Z", "2025-01-14T21:30+09:00", "2025-01-14 21:30", "2025/1/14 10:00"] },
      read: (groups) => ({
        days: { kind: "date", year: Number(groups.year), month: Number(groups.month), dayOfMonth: Number(groups.day) },
        clock: {
          hour: Number(groups.hour),
          minute: Number(groups.minute),
          seconds: Number(groups.seconds?.slice(0, "00.000".length) ?? 0),
          dial: "24h",
          offset: offsetOf(groups),
        },
      }),
    },
  ],
};
