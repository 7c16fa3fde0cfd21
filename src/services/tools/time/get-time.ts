import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { readTime, zonedTime } from "../../../domain/calculator/read-time.js";
import { type ZoneReading, zoneReading } from "../../../domain/calculator/zone-reading.js";
import { withinCount } from "../../../domain/limits.js";
import { parseZone } from "../../../domain/zones/zone.js";
import { Configuration } from "../../ports/configuration.js";
import { Texts } from "../../ports/texts.js";
import type { Tool } from "../tool.js";

const MOST_ZONES = 100;

export interface Input {
  readonly datetime?: string;
  readonly timezone?: string;
  readonly timezones?: string | readonly string[];
}

export interface Times {
  readonly utc: string;
  readonly times: readonly ZoneReading[];
}

export const getTime: Tool<"GET_TIME", Input, Times> = {
  name: "GET_TIME",
  toolset: "time",
  access: "read",
  input: Schema.Struct({
    datetime: Schema.optional(Schema.String),
    timezone: Schema.optional(Schema.String),
    timezones: Schema.optional(Schema.Union(Schema.String, Schema.Array(Schema.String))),
  }),
  output: Schema.Struct({
    utc: Schema.String,
    times: Schema.Array(
      Schema.Struct({
        timezone: Schema.String,
        datetime: Schema.String,
        weekday: Schema.String,
        offset: Schema.String,
        is_dst: Schema.Boolean,
      }),
    ),
  }),
  run: ({ datetime, timezone, timezones = [] }) =>
    Effect.gen(function* () {
      const settings = yield* Configuration;
      const { language } = yield* Texts;
      const now = yield* Clock.currentTimeMillis;
      const names = typeof timezones === "string" ? [timezones] : timezones;
      yield* withinCount("timezones", names.length, MOST_ZONES);

      const home = yield* parseZone(timezone ?? settings.timezone ?? settings.hostTimezone);
      const zones = names.length > 0 ? yield* Effect.forEach(names, parseZone) : [home];
      const instant = datetime === undefined ? now : (yield* readTime("datetime", datetime, home, now)).instant;
      const times = yield* Effect.forEach(zones, (zone) => zonedTime("datetime", instant, zone));
      return {
        data: { utc: new Date(instant).toISOString(), times: times.map((time) => zoneReading(time, language)) },
      };
    }),
};
