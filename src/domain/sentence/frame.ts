import { isDatePhrase } from "../dates/grammar.js";
import { LIMITS } from "../limits.js";
import { bare, withoutClosingMarks } from "./words.js";

/** A sentence with its verb taken away. */
export interface Frame {
  /** The title, with any episodes and any date that follows them. */
  readonly body: string;
  /** A date that came before the title. */
  readonly when?: string;
  readonly finished: boolean;
  /** Words in the body that look like the teller's own rather than a title's. */
  readonly unread?: string;
}

const VERB =
  /(?<![\w'’-])(?:(?:finished|completed|done)(?: (?:re-?)?watching)?|caught up (?:on|with)|(?:re-?|binge[- ])?watched|binged|saw|seen|viewed|streamed|logged|marked|(?<=^|^please )(?:log|mark(?=.* as (?:watched|seen))))(?![\w'’-])|(?:重新|重|补|又)?(?:看完了?|看了|看过了?)|[刷追]完?了/i;
const CLOSING_VERB =
  /(?:(?:見|観|(?<=を)み)(?:終わった|終わりました|終えた|終えました|直した|返した|ました|た)|(?:一気見|イッキ見|視聴|鑑賞|完走)(?:した|しました))[よね]?$|(?:[看刷追]完了?|看过了|看了)$/;
const FINISHING = /^(?:finished|completed|done|caught)|完|終/i;
const TELLER =
  /\b(?:(?:i|we)(?:['’]ve| have| had)?|just|finally|also|already|then|please)\b|我们|我|刚刚|刚才|刚|终于|已经|一口气/gi;
const AS_WATCHED = / as (?:watched|seen)\b/i;
/** 今 alone opens too many titles to be taken for "now". */
const SHORTEST_DATE = 2;
const SEQUEL = /^(?:[IVX]+|\d|3D)(?: |$)/;

const WATCH_WORD =
  /\b(?:(?:re-?)?watch(?:ed|ing)?|see(?:n|ing)?|saw|binge[d]?|bing(?:e)?ing|finish(?:ed|ing)?|log(?:ged)?)\b/i;
const NOT_YET =
  /n['’]t\b|['’]ll\b|\b(?:not|never|didnt|dont|havent|wont|cannot|will|shall|should|would|might|gonna|wanna|(?:going|about|wants?|wanted|plan(?:ning)?|need|hope|like|have|meant|yet) to|remind me|let['’]s|(?:did|have|do|can) (?:i|we))\b/i;
const NOT_YET_CJK =
  /^[^看]*(?:[没未不别想要会]|没有|打算|准备|计划)[去再]?看|[吗嗎][?？]?$|(?:見|観|をみ)(?:たい|たかった|てい?ない|てい?ません|なかった|ない|ません|ませんでした|る|ます|よう|たっけ|ましたか)(?:予定|つもり)?(?:です|だ)?[?？]?$/;

/** Whether the sentence denies a watch, plans one or asks about one. */
export const deniesWatching = (sentence: string): boolean => {
  const verb = VERB.exec(sentence);
  const watchWord = WATCH_WORD.exec(sentence);
  const opening = sentence.slice(0, Math.min(watchWord?.index ?? 0, verb?.index ?? sentence.length));
  if (NOT_YET.test(opening)) return true;
  return NOT_YET_CJK.test(
    verb === null || /[吗嗎][?？]?$/.test(sentence) ? sentence : sentence.slice(0, verb.index + verb[0].length),
  );
};

export const tellsOfRewatch = (sentence: string): boolean =>
  /re-?watch|重新?看|見直|見返|観直|観返/i.test((VERB.exec(sentence) ?? CLOSING_VERB.exec(sentence))?.[0] ?? "");

/** Chinese and Japanese put the date first and no space after it. A title may begin alike, so both ways are kept. */
const withOpeningDate = (text: string, finished: boolean): readonly Frame[] => {
  const dateless = { body: bare(text.replace(/^(?:我们?(?=.*把))?把|^[私僕俺]は/, "")), finished };
  const said = text.replace(/^(?:我们?|[私僕俺]は)/, "");
  for (let end = Math.min(said.length - 1, LIMITS.datePhraseLength); end >= SHORTEST_DATE; end--) {
    const when = said.slice(0, end).trim();
    if (/\P{ASCII}/u.test(when) && isDatePhrase(when)) {
      const body = bare(bare(said.slice(end).replace(/^(?:には|に|は)/, "")).replace(/^(?:我们?)?把/, ""));
      return [{ body, when, finished }, dateless];
    }
  }
  return [dateless];
};

const verbLast = (sentence: string, verb: RegExpExecArray): readonly Frame[] => {
  const before = bare(sentence.slice(0, verb.index));
  const isComplete = /全[部話]$/.test(before);
  const text = before.replace(/を?(?:全[部話]|一気に|もう一度|やっと)?$/, "");
  const finished = isComplete || FINISHING.test(verb[0]);
  const [, body, when] = /^(.+)を、?(.+?)に?$/.exec(text) ?? [];
  return body !== undefined && when !== undefined && isDatePhrase(when)
    ? [{ body, when, finished }]
    : withOpeningDate(text, finished);
};

/** One logs a watch "for yesterday". */
const withoutForBeforeDate = (text: string): string =>
  text.replace(/^(.+) for (\p{Ll}.*)$/u, (whole, title: string, when: string) =>
    isDatePhrase(when) ? `${title} ${when}` : whole,
  );

const verbFirst = (sentence: string, verb: RegExpExecArray): readonly Frame[] => {
  const opening = bare(sentence.slice(0, verb.index).replace(TELLER, "").replace(/ +/g, " "));
  if (opening !== "" && !isDatePhrase(opening)) return [{ body: sentence, finished: false, unread: opening }];
  const told = bare(sentence.slice(verb.index + verb[0].length).replace(AS_WATCHED, ""));
  const body = /^(?:log|mark)/i.test(verb[0]) ? withoutForBeforeDate(told) : told;
  const frame = { body, when: opening === "" ? undefined : opening, finished: FINISHING.test(verb[0]) };
  // The verb may open a title: "Saw II", "I Saw the TV Glow".
  if (!/^(?:I )?Saw\b/.test(sentence) && !(/^saw /.test(sentence) && SEQUEL.test(body.toUpperCase()))) return [frame];
  const titled = { body: sentence, finished: false };
  return /^Saw/.test(sentence) && /^(?:[IVX]+|3D)(?: |$)/.test(body) ? [titled, frame] : [frame, titled];
};

/** The ways to take the verb out of a sentence, likeliest first. A sentence may have none: "Severance S1E1". */
export const framesOf = (sentence: string): readonly Frame[] => {
  const closed = withoutClosingMarks(sentence);
  const closing = CLOSING_VERB.exec(closed);
  const verb = VERB.exec(sentence);
  if (closing !== null && (verb === null || verb.index >= closing.index)) return verbLast(closed, closing);
  if (verb !== null) return verbFirst(sentence, verb);
  const unread =
    /^(?:(?:[Ii]|[Ww]e)(?:['’]\w+)? [a-z]+|[Ss]tarted|[Ww]atching|watch|see|finish|binge|add|remove|delete|undo|rate|rated)\b/.exec(
      sentence,
    )?.[0];
  return [{ body: sentence, finished: false, unread }];
};
