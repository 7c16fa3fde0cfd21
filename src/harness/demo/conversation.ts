import * as Schema from "effect/Schema";
import type { DemoLine } from "../../adapters/cli/host.js";
import { optionLabels } from "../../adapters/edge/option-labels.js";
import { createWording } from "../../adapters/report/wording.js";
import { SummarySchema } from "../../domain/summary/summary.js";
import { TitleOption } from "../../domain/titles/title.js";
import { SearchPage } from "../../domain/tmdb/records.js";
import type { Translator } from "../../services/ports/texts.js";
import type { Harness } from "../harness.js";

const Message = Schema.Struct({ success: Schema.Literal(true), message: Schema.String });
const Question = Schema.Struct({ options: Schema.Array(TitleOption) });
const Totals = Schema.Struct({ data: SummarySchema });
const Found = Schema.Struct({ data: SearchPage });
const Batch = Schema.Struct({ results: Schema.Array(Schema.Struct({ result: Schema.String })) });

/** The person's words and the assistant's calls are scripted. Whatever Reeltime says is read from the server's replies. */
export const converse = async (harness: Harness, texts: Translator): Promise<readonly DemoLine[]> => {
  const words = createWording(texts);
  const lines: DemoLine[] = [];

  const exchange = async <Reply>(
    says: string,
    [tool, args]: readonly [string, Readonly<Record<string, unknown>>],
    shape: Schema.Schema<Reply>,
    retell: (reply: Reply) => readonly string[],
  ): Promise<Reply> => {
    const reply = Schema.decodeUnknownSync(shape)((await harness.call(tool, args)).body);
    const written = Object.entries(args).map(([name, value]) => `${name}: ${JSON.stringify(value)}`);
    lines.push(
      { speaker: "person", text: texts.say({ key: `cli.demo.says.${says}` }) },
      { speaker: "assistant", text: `${tool}(${written.join(", ")})` },
      ...retell(reply).map((text): DemoLine => ({ speaker: "reeltime", text })),
    );
    return reply;
  };
  const itsMessage = ({ message }: typeof Message.Type): readonly string[] => [message];

  await exchange("log", ["log_text", { text: "binged Severance S1E1-3 last night" }], Message, itsMessage);

  const text = "saw Dune on Sunday";
  const { options } = await exchange("question", ["log_text", { text }], Question, (question) => [
    texts.say({ key: "notes.which_title", params: { name: "Dune" } }).trim(),
    ...optionLabels(question.options, texts).map((label) => `- ${label}`),
  ]);
  const traktId = options.find(({ year }) => year === 2021)?.traktId;
  await exchange("answer", ["log_text", { text, traktId }], Message, itsMessage);

  await exchange("mistake", ["log_text", { text: "watched Heat yesterday" }], Message, itsMessage);
  await exchange("undo", ["undo_log", {}], Message, itsMessage);

  await exchange("summary", ["summarize_history", { period: "this month" }], Totals, ({ data }) => {
    const [plays, time] = [words.plays(data.total_watched), words.duration(data.total_minutes, "long")];
    return [texts.say({ key: "cli.demo.totals", params: { plays, time, show: data.most_watched_show?.title ?? "" } })];
  });

  await exchange("lookUp", ["tmdb-search", { keyword: "Dune: Part Two", type: "movie" }], Found, ({ data }) =>
    data.results.map((film) => [film.title, film.release_date && words.date(film.release_date)].join(" · ")),
  );

  const meetings = { operation: "add", base_time: "2025-01-17T20:00", weeks: [0, 4, 8], timezone: "America/New_York" };
  await exchange("batch", ["TIME_CALCULATOR", meetings], Batch, ({ results }) => results.map(({ result }) => result));

  return lines;
};
