import * as Schema from "effect/Schema";
import type { LibraryTitle, ServerPlay } from "../../domain/imports/server-plays.js";
import type { TitleKind } from "../../domain/titles/title.js";
import { titleIds, toInstant, toMinutes } from "../remote/media-server.js";

const text = Schema.optional(Schema.String);
const number = Schema.optional(Schema.Number);

export const User = Schema.Struct({ Id: Schema.String, Name: text });

const Item = Schema.Struct({
  Id: Schema.String,
  Type: text,
  Name: text,
  ProductionYear: number,
  PremiereDate: text,
  RunTimeTicks: number,
  ProviderIds: Schema.optional(Schema.Record({ key: Schema.String, value: Schema.String })),
  SeriesId: text,
  SeriesName: text,
  ParentIndexNumber: number,
  IndexNumber: number,
  IndexNumberEnd: number,
  UserData: Schema.optional(
    Schema.Struct({
      Played: Schema.optional(Schema.Boolean),
      PlayCount: number,
      LastPlayedDate: text,
      PlaybackPositionTicks: number,
    }),
  ),
});
type Item = typeof Item.Type;

export const Items = Schema.Struct({ Items: Schema.Array(Item), TotalRecordCount: number });

const TICKS_A_MILLISECOND = 10_000;

export const toLibraryTitle = (kind: TitleKind, { ProviderIds = {}, ProductionYear }: Item): LibraryTitle => ({
  ids: titleIds(
    kind,
    Object.entries(ProviderIds).map((pair) => pair.join(":")),
  ),
  year: ProductionYear,
});

export const playedAt = ({ UserData }: Item): number | undefined => toInstant(UserData?.LastPlayedDate);

/** Nothing for what is not a played film or episode. */
export const toPlay = (item: Item): ServerPlay | undefined => {
  const { Played, PlayCount = 0, PlaybackPositionTicks = 0 } = item.UserData ?? {};
  if (!Played) return undefined;
  const played = {
    playedAt: playedAt(item),
    file: item.Id,
    runtime: toMinutes((item.RunTimeTicks ?? 0) / TICKS_A_MILLISECOND),
    isPartWay: PlaybackPositionTicks > 0,
    // The count and the date change whenever playback starts.
    mayBeReplay: PlayCount > 1,
  };
  if (item.Type === "Movie")
    return { kind: "movie", name: item.Name ?? "", ...toLibraryTitle("movie", item), ...played };
  if (item.Type !== "Episode") return undefined;
  // An episode's ids and year are its own, and would name another show.
  return {
    kind: "show",
    name: item.SeriesName ?? "",
    libraryKey: item.SeriesId,
    season: item.ParentIndexNumber,
    episode: item.IndexNumber,
    lastEpisode: item.IndexNumberEnd,
    episodeName: item.Name,
    airsAt: toInstant(item.PremiereDate),
    ...played,
  };
};
