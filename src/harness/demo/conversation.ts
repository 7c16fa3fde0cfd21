import * as Schema from "effect/Schema";
import type { DemoLine } from "../../adapters/cli/host.js";
import { optionLabels } from "../../adapters/edge/option-labels.js";
import { createTranslator } from "../../adapters/edge/translator.js";
import { SummarySchema } from "../../domain/summary/summary.js";
import { SearchPage } from "../../domain/tmdb/records.js";
import { Question } from "../../services/diary/unsettled.js";
import type { Translator } from "../../services/ports/texts.js";
import { createWording } from "../../services/report/wording.js";
import type { Harness } from "../harness.js";

const Message = Schema.Struct({ success: Schema.Literal(true), message: Schema.String });
const Asked = Schema.Struct({ data: Schema.Struct({ question: Question }) });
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
  // The heading has said once that there is no account.
  const keptLocally = createTranslator(texts.language).say({ key: "notes.kept_locally" });
  const itsMessage = ({ message }: typeof Message.Type): readonly string[] => [message.replace(keptLocally, "").trim()];

  await exchange("log", ["log_text", { text: "binged Severance S1E1-3 last night" }], Message, itsMessage);

  const text = "saw Dune on Sunday";
  const { data } = await exchange(
    "question",
    ["log_text", { text, preview: true }],
    Asked,
    ({ data: { question } }) => [
      question.message,
      ...optionLabels(question.options, texts).map((label) => `- ${label}`),
    ],
  );
  const id = data.question.options.find(({ year }) => year === 2021)?.id;
  await exchange("answer", ["log_text", { text, id }], Message, itsMessage);

  await exchange("mistake", ["log_text", { text: "watched Heat yesterday" }], Message, itsMessage);
  await exchange("undo", ["undo_log", {}], Message, itsMessage);

  await exchange("season", ["log_text", { text: "finished Severance season 1" }], Message, itsMessage);
  await exchange("coming", ["up_next", { showName: "Severance" }], Message, itsMessage);

  await exchange("summary", ["summarize_history", { period: "this month" }], Totals, ({ data }) => {
    const [plays, time] = [words.plays(data.total_watched), words.duration(data.total_minutes, "long")];
    return [texts.say({ key: "cli.demo.totals", params: { plays, time, show: data.most_watched_show?.title ?? "" } })];
  });

  // Only this look-up needs a key.
  await harness.restart({ tmdb: true });
  await exchange("lookUp", ["tmdb-search", { keyword: "Dune: Part Two", type: "movie" }], Found, ({ data }) =>
    data.results.map((film) => [film.title, film.release_date && words.date(film.release_date)].join(" · ")),
  );

  const meetings = { operation: "add", base_time: "2025-01-17T20:00", weeks: [0, 4, 8], timezone: "America/New_York" };
  await exchange("batch", ["TIME_CALCULATOR", meetings], Batch, ({ results }) => results.map(({ result }) => result));

  return lines;
};
