import * as Schema from "effect/Schema";
import { optionLabels } from "../../adapters/edge/option-labels.js";
import { episodeCode } from "../../domain/episodes/episode.js";
import { type KeyIn, type Params, phrase } from "../../domain/phrase.js";
import { TitleOption } from "../../domain/titles/title.js";
import type { Access } from "../../services/ports/configuration.js";
import type { Translator } from "../../services/ports/texts.js";
import { type Content, html, type Markup } from "../../services/report/html.js";

// The parts that the receipt and up next are built of. Both are worded from a reply's data, since its message is
// written for the model: it names tools and arguments, and may be in another language than the host's.

export type Arguments = Readonly<Record<string, unknown>>;

/** What a card is drawn for. */
export interface Setting {
  readonly texts: Translator;
  /** The arguments of the call that gave the reply. */
  readonly args: Arguments;
  readonly isOffered: (tool: string) => boolean;
  /** Trakt, TMDB, the open catalogues or none. */
  readonly catalogue: Access["catalogue"];
}

export interface ToolReply<Data> {
  readonly data?: Data;
  readonly message?: string;
  readonly error?: { readonly message: string };
  readonly options?: readonly TitleOption[];
}

export const readReply = <Data, Json>(data: Schema.Schema<Data, Json>, text: string): ToolReply<Data> =>
  Schema.decodeSync(
    Schema.parseJson(
      Schema.Struct({
        data: Schema.optional(data),
        message: Schema.optional(Schema.String),
        error: Schema.optional(Schema.Struct({ message: Schema.String })),
        options: Schema.optional(Schema.Array(TitleOption)),
      }),
    ),
  )(text);

export const say = ({ texts }: Setting, name: KeyIn<"pages">, params?: Params): string =>
  texts.say(phrase(`pages.${name}`, params));

export const card = (heading: string | undefined, ...parts: readonly Content[]): Markup =>
  html`<section class="card">${heading && html`<h2>${heading}</h2>`}${parts}</section>`;

export const paragraph = (text: string | false | undefined): Content => text && html`<p>${text}</p>`;

export const rows = (items: readonly Content[]): Content => items.length > 0 && html`<ol class="rows">${items}</ol>`;

export const row = (title: string, details: readonly (string | undefined)[], end?: Content): Markup =>
  html`<li><div><b>${title}</b>${details.map((line) => line && html`<small>${line}</small>`)}</div>${end}</li>`;

export const dotted = (...parts: readonly (string | false | undefined)[]): string => parts.filter(Boolean).join(" · ");

export const episodeLabel = (season: number | undefined, number: number | undefined, name?: string): string =>
  dotted(season !== undefined && number !== undefined && episodeCode({ season, number }), name);

export interface Action {
  readonly tool: string;
  readonly args: Arguments;
  /** What the button says once it has worked. Without it, the page is drawn again from the new reply. */
  readonly done?: string;
  /** What a screen reader says, where the label needs its row to make sense. */
  readonly spoken?: string;
}

export const button = (setting: Setting, label: string, { tool, args, done, spoken }: Action): Content => {
  const optional = [done && html` data-done="${done}"`, spoken && html` aria-description="${spoken}"`];
  return (
    setting.isOffered(tool) &&
    html`<button type="button" aria-live="polite" data-tool="${tool}" data-given="${JSON.stringify(args)}"${optional}>${label}</button>`
  );
};

/** A button for each title. One that has worked keeps its label, after `done`. */
export const choices = (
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
export const settled = (tool: string, args: Arguments, { id, type }: TitleOption): Action => {
  const kinds: Arguments = { log_text: type, log_watch: type === "show" ? "episode" : type };
  return { tool, args: { ...args, id, year: undefined, type: kinds[tool] ?? args.type } };
};

export const questionCard = (options: readonly TitleOption[], tool: string, setting: Setting): Markup =>
  card(
    say(setting, "which"),
    choices(options, setting, (option) => settled(tool, setting.args, option)),
  );
