import * as Schema from "effect/Schema";
import { optionLabels } from "../../adapters/edge/option-labels.js";
import { episodeCode } from "../../domain/episodes/episode.js";
import { type KeyIn, type Params, phrase } from "../../domain/phrase.js";
import { TitleOption, titleLabel } from "../../domain/titles/title.js";
import { LogData } from "../../services/diary/log-reply.js";
import type { PlayView } from "../../services/diary/play-view.js";
import type { Translator } from "../../services/ports/texts.js";
import { type Content, html, type Markup } from "../../services/report/html.js";
import { createWording } from "../../services/report/wording.js";
import { UpNextData } from "../../services/tools/library/up-next.js";

export type Arguments = Readonly<Record<string, unknown>>;

/** What a card is drawn for. */
export interface Setting {
  readonly texts: Translator;
  /** The arguments of the call that gave the reply. */
  readonly args: Arguments;
  readonly isOffered: (tool: string) => boolean;
}

const envelope = <A, I>(data: Schema.Schema<A, I>) =>
  Schema.parseJson(
    Schema.Struct({
      data: Schema.optional(data),
      message: Schema.optional(Schema.String),
      error: Schema.optional(Schema.Struct({ message: Schema.String })),
      options: Schema.optional(Schema.Array(TitleOption)),
    }),
  );

const LogReply = envelope(LogData);
const UpNextReply = envelope(UpNextData);
const MOST_ROWS = 12;

const say = ({ texts }: Setting, name: KeyIn<"pages">, params?: Params): string =>
  texts.say(phrase(`pages.${name}`, params));

interface Action {
  readonly tool: string;
  readonly args: Arguments;
  /** What the button says once it has worked. Without it, the page is drawn again from the new reply. */
  readonly done?: string;
  /** What a screen reader says, where the label needs its row to make sense. */
  readonly spoken?: string;
}

const button = (setting: Setting, label: string, { tool, args, done, spoken }: Action): Content =>
  setting.isOffered(tool) &&
  html`<button type="button" data-tool="${tool}" data-given="${JSON.stringify(args)}"${done && html` data-done="${done}"`}${spoken && html` aria-description="${spoken}"`}>${label}</button>`;

export const card = (heading: string | undefined, ...parts: readonly Content[]): Markup =>
  html`<section class="card">${heading && html`<h2>${heading}</h2>`}${parts}</section>`;

const paragraph = (text: string | undefined): Content => text !== undefined && html`<p>${text}</p>`;
const rows = (items: readonly Content[]): Content => items.length > 0 && html`<ol class="rows">${items}</ol>`;
const row = (title: string, detail: Content, end: Content): Markup =>
  html`<li><div><b>${title}</b><small>${detail}</small></div>${end}</li>`;

const episodeLabel = (season: number | undefined, number: number | undefined, name: string | undefined): string =>
  [season !== undefined && number !== undefined && episodeCode({ season, number }), name].filter(Boolean).join(" · ");

export const upNextCard = (reply: string, setting: Setting): Markup => {
  const { data, message, error, options } = Schema.decodeSync(UpNextReply)(reply);
  if (options) return questionCard(message, options, "up_next", setting);
  const words = createWording(setting.texts);
  const shows = (data?.shows ?? []).map(({ title, year, traktId, tmdbId, next, episodesLeft, minutesLeft }) => {
    const { season, episode } = next;
    const left = say(setting, "left", { episodes: episodesLeft });
    return row(
      title,
      [
        episodeLabel(season, episode, next.title),
        html`<br>`,
        left,
        minutesLeft > 0 && ` · ${words.duration(minutesLeft)}`,
      ],
      button(setting, say(setting, "watched"), {
        tool: "log_watch",
        args: { showName: title, year, traktId, tmdbId, season, episode },
        done: `✓ ${say(setting, "logged")}`,
        spoken: `${title} ${episodeLabel(season, episode, undefined)}`,
      }),
    );
  });
  const lastSeen = (data?.lastSeen ?? []).map(({ title, season, episode, episodeTitle }) =>
    row(title, say(setting, "last_seen", { episode: episodeLabel(season, episode, episodeTitle) }), false),
  );
  return card(say(setting, "up_next"), rows([...shows, ...lastSeen]), paragraph(error?.message), paragraph(message));
};

const choices = (
  options: readonly TitleOption[],
  setting: Setting,
  actionFor: (option: TitleOption) => Action,
): Markup => {
  const labels = optionLabels(options, setting.texts);
  const buttons = options.map((option, index) => {
    const [label = "", action] = [labels[index], actionFor(option)];
    return button(setting, label, { ...action, done: action.done && `${action.done} ${label}` });
  });
  return html`<div class="buttons">${buttons}</div>`;
};

/** The same call, with the title settled. A TMDB id may name both a film and a show, so the kind goes with it. */
const settled = (tool: string, args: Arguments, { id, type }: TitleOption): Action => {
  const kinds: Readonly<Record<string, unknown>> = { log_text: type, log_watch: type === "show" ? "episode" : type };
  return { tool, args: { ...args, id, year: undefined, type: kinds[tool] ?? args.type } };
};

const questionCard = (
  message: string | undefined,
  options: readonly TitleOption[],
  tool: string,
  setting: Setting,
): Markup =>
  card(
    say(setting, "which"),
    setting.isOffered(tool)
      ? choices(options, setting, (option) => settled(tool, setting.args, option))
      : paragraph(message),
  );

/** A page is not told which tool it shows, but the three logging tools differ in their arguments. */
const loggingTool = ({ text, type, episodes, movieNames }: Arguments): string => {
  if (text !== undefined) return "log_text";
  return episodes !== undefined || movieNames !== undefined || type === "movies" ? "bulk_log" : "log_watch";
};

const playRows = (plays: readonly PlayView[], setting: Setting): Content => {
  const words = createWording(setting.texts);
  const shown = plays.slice(0, MOST_ROWS).map(({ title, year, season, episode, episodeTitle, localDate }) => {
    const day = localDate === "unknown" ? say(setting, "undated") : words.date(localDate);
    return row(
      titleLabel({ name: title, year }),
      episodeLabel(season, episode, episodeTitle),
      html`<time>${day}</time>`,
    );
  });
  const more = plays.length - shown.length;
  return [rows(shown), more > 0 && paragraph(say(setting, "more", { plays: more }))];
};

/** The questions that are still open beside what was logged. */
const openQuestions = ({ question, unresolved }: LogData, tool: string, setting: Setting): Content => {
  const { args } = setting;
  const answer = (option: TitleOption): Action =>
    question?.playId === undefined
      ? settled(tool, args, option)
      : { tool: "sync_diary", args: { playId: question.playId, id: option.id }, done: "✓" };
  const alone = (option: TitleOption): Action => ({
    ...settled(tool, { ...args, movieNames: [option.title] }, option),
    done: "✓",
  });
  return [
    question && [html`<h2>${say(setting, "which")}</h2>`, choices(question.options, setting, answer)],
    unresolved.map(({ title, message, options }) =>
      options && tool === "bulk_log"
        ? [html`<h2>${say(setting, "which_of", { title })}</h2>`, choices(options, setting, alone)]
        : paragraph(message),
    ),
  ];
};

export const receiptCard = (reply: string, setting: Setting): Markup => {
  const { data, message, error, options } = Schema.decodeSync(LogReply)(reply);
  const tool = loggingTool(setting.args);
  if (!data) {
    return options
      ? questionCard(message, options, tool, setting)
      : card(say(setting, "not_logged"), paragraph(error?.message));
  }
  const { logged, skipped, receipt, preview } = data;
  const heading = preview
    ? "preview"
    : logged.length > 0
      ? "logged"
      : skipped.length > 0
        ? "already_logged"
        : "not_logged";
  const action = preview
    ? logged.length > 0 && button(setting, say(setting, "confirm"), { tool, args: { ...setting.args, preview: false } })
    : receipt &&
      button(setting, say(setting, "undo"), { tool: "undo_log", args: { receipt }, done: say(setting, "undone") });
  return card(
    say(setting, heading),
    playRows(logged.length > 0 ? logged : skipped, setting),
    data.unresolved.length === 0 && [paragraph(error?.message), paragraph(message)],
    action && html`<div class="buttons">${action}</div>`,
    openQuestions(data, tool, setting),
  );
};
